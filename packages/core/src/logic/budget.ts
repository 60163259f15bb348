/** Work units. A unit is about one look at a cell, and this many take some seconds. */
export const DEFAULT_LOGIC_BUDGET = 500_000_000;

/** Unwinds a search from any depth. It is caught in `ladder.ts` and never leaves this layer. */
export class OutOfBudget extends Error {}

export class Budget {
  constructor(private left: number) {}

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw new OutOfBudget();
  }
}
