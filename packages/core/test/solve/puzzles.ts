import fc from 'fast-check';
import {
  candidatesOf,
  digitsOf,
  withChanges,
  type Grid,
  type Shape,
} from '../../src/grid/index.js';
import { solveGrid } from '../../src/solve/index.js';
import { completeGrid, solvablePuzzle } from '../support/grids.js';

/** The puzzle with a digit written into one cell; a quiet slip repeats no digit of a unit. */
export function withSlip(puzzle: fc.Arbitrary<Grid>, isQuiet: boolean): fc.Arbitrary<Grid> {
  return fc.tuple(puzzle, fc.nat(), fc.nat()).map(([grid, where, which]) => {
    const cell = where % grid.cells.length;
    const quiet = digitsOf(candidatesOf(grid, cell)).filter((digit) => digit !== grid.cells[cell]);
    const digit = isQuiet ? (quiet[which % quiet.length] ?? 0) : (which % grid.shape.size) + 1;
    return withChanges(grid, [{ cell, digit }]);
  });
}

/** Grids of every verdict, with few enough blanks for the naive solver. */
export function mixedPuzzle(shape: Shape): fc.Arbitrary<Grid> {
  const solvable = solvablePuzzle(shape, 0.3, shape.size <= 4 ? 1 : shape.size <= 6 ? 0.7 : 0.55);
  const slipped = withSlip(solvable, true);
  return fc.oneof(solvable, slipped, withSlip(slipped, true), withSlip(solvable, false));
}

/** Puzzles with one solution: a complete grid, dug in a random order while that stays true. */
export function uniquePuzzle(shape: Shape, mostBlanks = 1): fc.Arbitrary<Grid> {
  const count = shape.size ** 2;
  const cells = Array.from({ length: count }, (_, cell) => cell);
  const order = fc.shuffledSubarray(cells, { minLength: count });
  return fc.tuple(completeGrid(shape), order).map(([full, digging]) =>
    digging.slice(0, count * mostBlanks).reduce((grid, cell) => {
      const dug = withChanges(grid, [{ cell, digit: 0 }]);
      return solveGrid(dug).verdict === 'unique' ? dug : grid;
    }, full),
  );
}

export function keepOnly({ shape, cells }: Grid, kept: readonly number[]): Grid {
  return { shape, cells: cells.map((digit, cell) => (kept.includes(cell) ? digit : 0)) };
}
