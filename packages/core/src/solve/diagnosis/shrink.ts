import { ESCALATION, type Inquiry } from './inquiry.js';

export interface Shrinking {
  /** A grid that has the property. It is left holding only the givens that are kept. */
  readonly cells: Uint8Array;
  /** The cells that may be cleared, in the order in which to try. */
  readonly optional: readonly number[];
  /** The property is to have exactly this many solutions; clearing cells can only add some. */
  readonly solutions: 0 | 1;
  /** The work to allow each question at first. */
  readonly allowance: number;
}

/**
 * Tries once to clear each optional cell, and gives those whose question stayed open. Runs of
 * cells go together while that succeeds, since most of a large grid has no part in its fault.
 * @param reserve The work to leave unspent.
 */
export function sweep(inquiry: Inquiry, shrinking: Shrinking, reserve = 0): number[] {
  const { cells, optional, solutions, allowance } = shrinking;
  const open: number[] = [];
  let at = 0;
  let length = 1;
  while (at < optional.length && inquiry.remaining > reserve) {
    const run = optional.slice(at, at + length);
    const trial = Uint8Array.from(cells);
    for (const cell of run) trial[cell] = 0;
    const count = inquiry.count(trial, solutions + 1, allowance);
    if (count === solutions) {
      cells.set(trial);
      at += run.length;
      length *= 2;
    } else if (run.length > 1) {
      length = run.length >> 1;
    } else {
      if (count === undefined) open.push(run[0]);
      at++;
      length = 1;
    }
  }
  return [...open, ...optional.slice(at)];
}

/** Clears optional cells while the property holds. Says whether all that stay are needed. */
export function shrink(inquiry: Inquiry, shrinking: Shrinking): boolean {
  let { optional, allowance } = shrinking;
  while (optional.length > 0 && inquiry.remaining > 0) {
    optional = sweep(inquiry, { ...shrinking, optional, allowance });
    allowance *= ESCALATION;
  }
  return optional.length === 0;
}

export function filledCells(cells: Uint8Array): number[] {
  return [...cells.keys()].filter((cell) => cells[cell] !== 0);
}
