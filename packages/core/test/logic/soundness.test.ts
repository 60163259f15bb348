import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boxName } from '../../src/grid/index.js';
import { explainGrid } from '../../src/logic/index.js';
import { shapesUpTo } from '../support/grids.js';
import { uniquePuzzle } from './puzzles.js';

describe('no step contradicts the solution', () => {
  it.each(shapesUpTo(9).map((shape) => [shape.size, boxName(shape.box), shape] as const))(
    'order %i, box %s',
    (_size, _box, shape) => {
      fc.assert(
        fc.property(uniquePuzzle(shape), ({ grid, solution }) => {
          const wrong = explainGrid(grid).steps.filter(
            ({ place, eliminate }) =>
              place.some(({ cell, digit }) => solution[cell] !== digit) ||
              eliminate.some(({ cell, digit }) => solution[cell] === digit),
          );
          expect(wrong).toEqual([]);
        }),
        { numRuns: 20 },
      );
    },
  );
});
