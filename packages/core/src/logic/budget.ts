/** Work units. A unit is about one look at a cell, and this many take some seconds. */
export const DEFAULT_LOGIC_BUDGET = 300_000_000;

/** Unwinds a search from any depth. It is caught in `ladder.ts` and never leaves this layer. */
export class OutOfBudget extends Error {}

export class Budget {
  spent = 0;

  constructor(private readonly limit: number) {}

  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.limit) throw new OutOfBudget();
  }
}
