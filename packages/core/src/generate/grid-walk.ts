import type { Random } from './random.js';

/**
 * A random walk through complete 9×9 grids, cheaper than `GridFiller` on a cold start.
 *
 * Take two rows of one band and exchange their digits in one column. Each row now holds a digit
 * twice, so exchange in the column of the older copy too, and so on until the cycle closes:
 *
 *     1 2 3 4 5 6 7 8 9      4 2 3 7 5 6 1 8 9
 *     4 5 6 7 8 9 1 2 3  →   1 5 6 4 8 9 7 2 3
 *     ^     ^     ^
 *
 * No digit has left its column or its box, so the grid is still valid. Unless the cycle takes in
 * all nine columns, the new grid is as a rule essentially different: no symmetry of Sudoku turns
 * one into the other. The same holds for two columns of one stack.
 */
export class GridWalk {
  /** The current grid, with digits from 0 to 8. At first each row is the one above, shifted. */
  readonly cells: number[] = [];
  private readonly placeOf = new Array<number>(9).fill(0);

  constructor(private readonly random: Random) {
    for (let cell = 0; cell < 81; cell++) {
      const row = Math.floor(cell / 9);
      this.cells.push((3 * row + Math.floor(row / 3) + cell) % 9);
    }
  }

  /** Each step exchanges along one cycle of two rows and one of two columns. */
  advance(steps: number): void {
    for (let step = 0; step < steps; step++) {
      this.exchange(9, 1);
      this.exchange(1, 9);
    }
  }

  /** `across` is the distance from a cell to the next line, and `along` to the next in its line. */
  private exchange(across: number, along: number): void {
    const { cells, placeOf } = this;
    const choice = this.random.below(81);
    const line = choice % 9;
    const one = line * across;
    const other = (line % 3 === 2 ? line - 2 : line + 1) * across;
    for (let place = 0; place < 9; place++) placeOf[cells[one + place * along]] = place * along;

    const start = ((choice / 9) | 0) * along;
    let at = start;
    do {
      const digit = cells[other + at];
      cells[other + at] = cells[one + at];
      cells[one + at] = digit;
      at = placeOf[digit];
    } while (at !== start);
  }
}
