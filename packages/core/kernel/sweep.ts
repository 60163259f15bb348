// Propagation, box by box. Each visit sees what the visits before it found, so a chain of singles
// gains several links in one sweep.

import { addLanes, allLanes, and, but, noLanes, or } from './bits';
import { findSingles, narrow, placeSingles, recallSingles } from './box';
import {
  BOX_TRIADS,
  CANDIDATES,
  CELLS,
  DEAD,
  MASK,
  NINE,
  OPEN,
  PAIRS,
  PROGRESSED,
  TRIADS,
} from './layout';

/** By diagonals, so that no box is a neighbour of the others in its three. */
const ORDER = <u32>memory.data<u8>([0, 4, 8, 1, 5, 6, 2, 3, 7]);

/** One sweep and three are each 4% slower: more work between rounds, or more waiting within them. */
export const SWEEPS_PER_ROUND: u32 = 2;

/**
 * A lane guesses if this many last visits settled nothing. Waiting for a whole quiet sweep saves 5%
 * of the guesses on hard puzzles, but is 3% slower on them and 9% slower on loose ones.
 */
const QUIET_VISITS: u32 = 3;

function firstCellOf(box: u32): u32 {
  return (box / 3) * 27 + (box % 3) * 3;
}

function triadsOf(box: u32): u32 {
  return TRIADS + box * BOX_TRIADS;
}

function visit(box: u32): void {
  const first = firstCellOf(box);
  const band = box - (box % 3);
  const left = triadsOf(band + ((box + 1) % 3));
  const right = triadsOf(band + ((box + 2) % 3));
  narrow(first, left, right, triadsOf((box + 3) % 9), triadsOf((box + 6) % 9));
  findSingles(first);
  placeSingles(first, triadsOf(box));
}

/** Runs a round's sweeps, and sets `DEAD` and `PROGRESSED`. */
export function propagate(): void {
  v128.store(DEAD, noLanes());
  // Guessing, backtracking and loading leave the triads stale. Those of the first three boxes are
  // not read before their visits.
  for (let turn: u32 = 3; turn < 9; turn++) {
    const box: u32 = load<u8>(ORDER + turn);
    recallSingles(firstCellOf(box));
    placeSingles(firstCellOf(box), triadsOf(box));
  }
  const visits: u32 = 9 * SWEEPS_PER_ROUND;
  for (let turn: u32 = 0; turn < visits; turn++) {
    if (turn === visits - QUIET_VISITS) v128.store(PROGRESSED, noLanes());
    visit(load<u8>(ORDER + (turn % 9)));
  }
}

/**
 * Counts each cell's candidates after a round: makes `OPEN` exact, writes `PAIRS` and completes
 * `DEAD`. Gives the lanes that have an open cell.
 *
 * A live lane without one is solved. Each of its boxes holds every digit, and of any two boxes in a
 * band or stack, the one visited later was narrowed by the other as it now stands.
 */
export function survey(): v128 {
  let alive = allLanes();
  let unfinished = noLanes();
  for (let cell: u32 = 0; cell < CELLS; cell++) {
    const at = CANDIDATES + cell * NINE;
    let once = v128.load(at);
    let x = v128.load(at, MASK);
    let twice = and(once, x);
    once = or(once, x);
    x = v128.load(at, 2 * MASK);
    let thrice = and(twice, x);
    twice = or(twice, and(once, x));
    once = or(once, x);
    x = v128.load(at, 3 * MASK);
    thrice = or(thrice, and(twice, x));
    twice = or(twice, and(once, x));
    once = or(once, x);
    x = v128.load(at, 4 * MASK);
    thrice = or(thrice, and(twice, x));
    twice = or(twice, and(once, x));
    once = or(once, x);
    x = v128.load(at, 5 * MASK);
    thrice = or(thrice, and(twice, x));
    twice = or(twice, and(once, x));
    once = or(once, x);
    x = v128.load(at, 6 * MASK);
    thrice = or(thrice, and(twice, x));
    twice = or(twice, and(once, x));
    once = or(once, x);
    x = v128.load(at, 7 * MASK);
    thrice = or(thrice, and(twice, x));
    twice = or(twice, and(once, x));
    once = or(once, x);
    x = v128.load(at, 8 * MASK);
    thrice = or(thrice, and(twice, x));
    twice = or(twice, and(once, x));
    once = or(once, x);

    // A settled cell that keeps two candidates is the only place for both.
    alive = but(and(alive, once), but(twice, v128.load(cell * MASK, OPEN)));
    unfinished = or(unfinished, twice);
    v128.store(cell * MASK, twice, OPEN);
    v128.store(cell * MASK, but(twice, thrice), PAIRS);
  }
  addLanes(DEAD, v128.not(alive));
  return unfinished;
}
