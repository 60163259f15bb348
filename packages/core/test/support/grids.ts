import fc from 'fast-check';
import { SYMBOLS, shapeOf, type Box, type Grid, type Shape } from '../../src/grid/index.js';

/** A grid from its one-line form, made without the reader. */
export function gridOf(line: string, box?: Box | null): Grid {
  const cells = Uint8Array.from(line, (symbol) => SYMBOLS.indexOf(symbol) + 1);
  return { shape: shapeOf(Math.sqrt(line.length), box), cells };
}

/** Every shape up to an order: each box that fits, and none. */
export function shapesUpTo(maxSize: number): Shape[] {
  const shapes = [];
  for (let size = 3; size <= maxSize; size++) {
    shapes.push(shapeOf(size, null));
    for (let rows = 2; rows < size; rows++) {
      if (size % rows === 0) shapes.push(shapeOf(size, [rows, size / rows]));
    }
  }
  return shapes;
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const permutation = (count: number) => fc.shuffledSubarray(upTo(count), { minLength: count });

/** An order of lines that keeps each group of `group` lines together. */
function lineOrder(size: number, group: number) {
  const groups = size / group;
  return fc
    .tuple(permutation(groups), ...upTo(groups).map(() => permutation(group)))
    .map(([outer, ...inner]) => outer.flatMap((at) => inner[at].map((line) => at * group + line)));
}

/** The grid with its digits, rows and columns permuted, which keeps its verdict. */
export function permutedCopy({ shape, cells }: Grid): fc.Arbitrary<Grid> {
  const { size } = shape;
  const [height, width] = shape.box ?? [1, size];
  return fc
    .tuple(permutation(size), lineOrder(size, height), lineOrder(size, width))
    .map(([digits, rows, columns]) => ({
      shape,
      cells: Uint8Array.from(
        rows.flatMap((row) => columns.map((column) => cells[row * size + column])),
        (digit) => (digit === 0 ? 0 : digits[digit - 1] + 1),
      ),
    }));
}

/** Complete grids made without a solver: a cyclic pattern, permuted. */
export function completeGrid(shape: Shape): fc.Arbitrary<Grid> {
  const { size } = shape;
  const [height, width] = shape.box ?? [1, size];
  const cells = Uint8Array.from(upTo(size * size), (cell) => {
    const row = Math.floor(cell / size);
    return ((width * (row % height) + Math.floor(row / height) + cell) % size) + 1;
  });
  return permutedCopy({ shape, cells });
}

/** Puzzles with at least one solution, and a share of blanks in the given range. */
export function solvablePuzzle(shape: Shape, fewest = 0, most = 1): fc.Arbitrary<Grid> {
  const count = shape.size ** 2;
  const blanks = fc.integer({ min: Math.ceil(count * fewest), max: Math.floor(count * most) });
  return fc.tuple(completeGrid(shape), permutation(count), blanks).map(([grid, order, blank]) => {
    const cells = grid.cells.slice();
    for (const cell of order.slice(0, blank)) cells[cell] = 0;
    return { shape, cells };
  });
}
