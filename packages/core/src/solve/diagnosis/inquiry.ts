import type { Shape } from '../../grid/index.js';
import { budgetOf } from '../budget.js';
import type { SearchOptions } from '../outcome.js';
import { searchOf, type Search } from '../search.js';

/** Under a second of search, for all the questions of one diagnosis together. */
export const DEFAULT_DIAGNOSIS_BUDGET = 80_000_000;

/**
 * Most questions are easy and a few are very hard, so each is first asked with little work, and
 * those left open are asked again with this many times more.
 */
export const ESCALATION = 8;

/** Many searches in grids of one shape, paid from one budget. */
export class Inquiry {
  /** The work that is left. */
  remaining: number;
  /** What the latest question cost. */
  lastWork = 0;
  /** Enough work to fill a grid's singles: where escalation starts. */
  readonly smallWork: number;
  private readonly search: Search;

  constructor(shape: Shape, options: SearchOptions | undefined) {
    this.search = searchOf(shape);
    this.remaining = budgetOf(options, DEFAULT_DIAGNOSIS_BUDGET);
    this.smallWork = 32 * shape.size ** 2;
  }

  /**
   * Counts solutions until there are `enough`, spending at most about `allowance`.
   * Gives `undefined` if the work ran out first.
   */
  count(
    cells: Uint8Array,
    enough: number,
    allowance: number,
    visit?: (solution: Uint8Array) => void,
  ): number | undefined {
    const { search } = this;
    search.start(cells, Math.min(allowance, this.remaining));
    let count = 0;
    let progress;
    while (count < enough && (progress = search.next()) === 'found') {
      count++;
      visit?.(search.solution);
    }
    // Building and loading the question is work too.
    this.lastWork = search.work + 2 * cells.length;
    this.remaining -= this.lastWork;
    return progress === 'paused' ? undefined : count;
  }
}
