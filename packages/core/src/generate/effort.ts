import { cellCount } from '../grid/index.js';
import { VerdictCode } from '../solve/index.js';
import type { Goal } from './request.js';

/** Work is counted so that this much takes about a second. */
export const SECOND = 1_000_000;

/** How many of the solver's and of the rater's own units take as long as one of ours. */
const SOLVER_UNITS = 200;
const LOGIC_UNITS = 80;

/**
 * The work that a round has done, and what it may spend on one question. It is reckoned from the
 * questions and their answers, so it is the same on every machine and with either engine.
 */
export class Effort {
  spent = 0;
  /** A given whose removal is undecided within this budget stays. */
  readonly solverBudget: number;
  /** A puzzle that is not rated within this budget counts as too hard. */
  readonly logicBudget: number;
  private readonly cells: number;

  constructor({ shape, level }: Goal) {
    this.cells = cellCount(shape);
    // What keeps the solver busy for long is far beyond logic, and beyond order 16 no budget would
    // prove a puzzle minimal.
    const isThorough = shape.size <= 9 || (shape.size <= 16 && level === null);
    this.solverBudget = (isThorough ? SECOND : SECOND / 200) * SOLVER_UNITS;
    this.logicBudget = (SECOND / 2) * LOGIC_UNITS;
  }

  spendOnGrids(count: number): void {
    this.spent += (count * this.cells) / 4;
  }

  spendOnVerdicts(verdicts: Uint8Array): void {
    const usual = Math.max(3, (this.cells * this.cells) / 1500);
    for (const verdict of verdicts) {
      this.spent += verdict === VerdictCode.undecided ? this.solverBudget / SOLVER_UNITS : usual;
    }
  }

  spendOnRating(work: number): void {
    this.spent += this.cells / 2 + work / LOGIC_UNITS;
  }
}
