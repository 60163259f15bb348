import { shapeFault, shapeKey, type Shape } from '../grid/index.js';
import { Backtracker, type Progress } from './backtracker.js';

/** Visits the solutions of one grid at a time, each once, in an order fixed by the grid alone. */
export class Search {
  private readonly backtracker: Backtracker;
  private budget = 0;

  constructor(shape: Shape) {
    this.backtracker = new Backtracker(shape);
  }

  /** The latest solution. The next call overwrites it. */
  get solution(): Uint8Array {
    return this.backtracker.cells;
  }

  /** The work spent since `start`. */
  get work(): number {
    return this.backtracker.work;
  }

  /** Starts on a grid. Gives false if its givens conflict. */
  start(cells: Uint8Array, budget: number): boolean {
    this.budget = budget;
    return this.backtracker.load(cells);
  }

  /** Goes on to the next solution; `paused` means that the budget is spent. */
  next(): Progress {
    return this.backtracker.advance(this.budget);
  }
}

const searches = new Map<number, Search>();

/**
 * The one search of a shape, so that a call allocates nothing but its answer.
 * @throws RangeError if there is no such shape.
 */
export function searchOf(shape: Shape): Search {
  const fault = shapeFault(shape.size, shape.box);
  if (fault !== null) throw new RangeError(fault);
  const key = shapeKey(shape);
  let search = searches.get(key);
  if (search === undefined) searches.set(key, (search = new Search(shape)));
  return search;
}
