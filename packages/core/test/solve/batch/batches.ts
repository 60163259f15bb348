import fc from 'fast-check';
import { CLASSIC, withChanges, type Grid, type Shape } from '../../../src/grid/index.js';
import { solvablePuzzle } from '../../support/grids.js';

/** The grids end to end. */
export function batchOf(grids: readonly Grid[]): Uint8Array {
  return new Uint8Array(Buffer.concat(grids.map(({ cells }) => cells)));
}

/**
 * Puzzles of every verdict. A stray digit makes a conflict or, more quietly, leaves no solution; it
 * goes only into grids that are full enough for the naive solver to refute.
 */
export function anyPuzzle(shape: Shape = CLASSIC): fc.Arbitrary<Grid> {
  const withStray = fc
    .tuple(
      solvablePuzzle(shape, 0, 0.62),
      fc.nat(shape.size ** 2 - 1),
      fc.integer({ min: 1, max: shape.size }),
    )
    .map(([puzzle, cell, digit]) => withChanges(puzzle, [{ cell, digit }]));
  return fc.oneof(
    solvablePuzzle(shape, 0, 0.6),
    solvablePuzzle(shape, 0.5, 1),
    withStray,
    withStray,
  );
}

/** The same values on every run, whatever the seed of the property tests. */
export function fixedSample<Value>(values: fc.Arbitrary<Value>, count: number): Value[] {
  return fc.sample(values, { numRuns: count, seed: 1, unbiased: true });
}
