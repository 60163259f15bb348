import { findConflicts, type Grid } from '../../grid/index.js';
import type { SearchOptions } from '../outcome.js';
import { Inquiry } from './inquiry.js';
import { filledCells, shrink, type Shrinking } from './shrink.js';

/** Givens that cannot stand together. */
export interface Contradiction {
  /** Their cells, ascending. */
  readonly givens: number[];
  /** Whether any one of them can be cleared to give a solution; false if the budget ran out. */
  readonly isMinimal: boolean;
}

/**
 * Proves that a grid has no solution, and sets out how to find the givens that are to blame.
 * Gives `null` if the proof takes more than the allowance.
 * @throws RangeError if the grid has a solution.
 */
export function refute(inquiry: Inquiry, grid: Grid, allowance: number): Shrinking | null {
  const count = inquiry.count(grid.cells, 1, allowance);
  if (count === undefined) return null;
  if (count > 0) throw new RangeError('the grid has a solution, so there is no fault to find');
  return {
    cells: Uint8Array.from(grid.cells),
    optional: filledCells(grid.cells),
    solutions: 0,
    allowance: Math.max(inquiry.smallWork, 4 * inquiry.lastWork),
  };
}

/**
 * Narrows a grid that has no solution down to givens that cannot stand together.
 * @throws RangeError if the grid turns out to have a solution.
 */
export function diagnoseNone(grid: Grid, options?: SearchOptions): Contradiction {
  const inquiry = new Inquiry(grid.shape, options);
  const shrinking = refute(inquiry, grid, Infinity);
  if (shrinking === null) return { givens: filledCells(grid.cells), isMinimal: false };
  const conflict = findConflicts(grid).at(0);
  if (conflict) return { givens: conflict.cells.slice(0, 2), isMinimal: true };
  const isMinimal = shrink(inquiry, shrinking);
  return { givens: filledCells(shrinking.cells), isMinimal };
}
