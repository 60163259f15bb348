// Guessing and backtracking.

import { flipLane, halfOf, or } from './bits';
import { candidatesOf, chooseCell, findPairs } from './choice';
import { depthOf, finish, setDepth, spendGuess, UNDECIDED, verdictOf } from './lanes';
import {
  CANDIDATES,
  CELLS,
  DIGITS,
  FRAMES,
  LANES,
  MASK,
  OPEN,
  PLANE,
  PLANES,
  SAVED,
  SLICES,
} from './layout';
import {
  addCells,
  clearSlices,
  highCells,
  lowCells,
  planeToSlices,
  slicesToPlane,
} from './transpose';

// A frame is a guess that has digits left to try:
//
//   byte 0                 8                       12       13        14
//   [open cells 0 to 63]   [open cells 64 to 80]   [cell]   [tried]   [digits left]
//
// The open cells are those that were open before the guess, less its own.

function frameOf(lane: u32, depth: u32): u32 {
  return FRAMES + (depth * LANES + lane) * 16;
}

function flipCandidate(lane: u32, cell: u32, digit: u32): void {
  flipLane(CANDIDATES + cell * DIGITS + digit * MASK, lane);
}

/** Settles one cell in each of the lanes, and says how many guesses that made. */
export function guess(lanes: v128): u32 {
  findPairs(PLANES);
  planeToSlices(OPEN, SLICES);
  planeToSlices(PLANES, SLICES + PLANE);
  let count: u32 = 0;
  for (let first: u32 = 0; first < LANES; first += 64) {
    for (let rest = halfOf(lanes, first); rest !== 0; rest &= rest - 1) {
      const lane = first + <u32>ctz(rest);
      if (!spendGuess(lane)) {
        finish(lane, UNDECIDED);
        continue;
      }
      count++;
      const low = lowCells(SLICES, lane);
      const high = highCells(SLICES, lane);
      const cell = chooseCell(
        lane,
        low,
        high,
        lowCells(SLICES + PLANE, lane),
        highCells(SLICES + PLANE, lane),
      );
      const digits = candidatesOf(lane, cell);
      const depth = depthOf(lane);
      setDepth(lane, depth + 1);
      const frame = frameOf(lane, depth);
      store<u64>(frame, low);
      store<u32>(frame, <u32>high, 8);
      flipLane(frame, cell);
      store<u8>(frame, cell, 12);
      store<u8>(frame, ctz(digits), 13);
      let others = digits & (digits - 1);
      store<u16>(frame, others, 14);
      for (; others !== 0; others &= others - 1) flipCandidate(lane, cell, ctz(others));
      flipLane(OPEN + cell * MASK, lane);
    }
  }
  return count;
}

/** Takes each lane to the next digit of its last guess, or ends its search if it has no guess. */
export function backtrack(lanes: v128): void {
  clearSlices(SLICES, SLICES + PLANE);
  for (let first: u32 = 0; first < LANES; first += 64) {
    for (let rest = halfOf(lanes, first); rest !== 0; rest &= rest - 1) {
      const lane = first + <u32>ctz(rest);
      const depth = depthOf(lane);
      if (depth === 0) {
        finish(lane, verdictOf(lane));
        continue;
      }
      const frame = frameOf(lane, depth - 1);
      addCells(SLICES, lane, load<u64>(frame), load<u32>(frame, 8));
      const left: u32 = load<u16>(frame, 14);
      const saved = SAVED + <u32>load<u8>(frame, 12) * DIGITS;
      flipLane(saved + <u32>load<u8>(frame, 13) * MASK, lane);
      flipLane(saved + ctz(left) * MASK, lane);
      store<u8>(frame, ctz(left), 13);
      store<u16>(frame, left & (left - 1), 14);
      setDepth(lane, depth - <u32>((left & (left - 1)) === 0));
    }
  }
  slicesToPlane(SLICES, PLANES);
  for (let cell: u32 = 0; cell < CELLS; cell++) {
    const reopened = v128.load(cell * MASK, PLANES);
    v128.store(cell * MASK, or(v128.andnot(v128.load(cell * MASK, OPEN), lanes), reopened), OPEN);
    for (let at = cell * DIGITS; at < (cell + 1) * DIGITS; at += MASK) {
      v128.store(
        at,
        or(v128.bitselect(v128.load(at, SAVED), v128.load(at, CANDIDATES), lanes), reopened),
        CANDIDATES,
      );
    }
  }
}

export function save(lanes: v128): void {
  for (let at: u32 = 0; at < CELLS * DIGITS; at += MASK) {
    v128.store(at, v128.bitselect(v128.load(at, CANDIDATES), v128.load(at, SAVED), lanes), SAVED);
  }
}
