// Moves grids between bytes and lanes. A digit travels as four planes: the bits of its byte.

import { and, but, halfOf, or, or3 } from './bits';
import { puzzleOf } from './lanes';
import {
  CANDIDATES,
  CELLS,
  DIGITS,
  GRIDS,
  LANES,
  MASK,
  OPEN,
  PLANE,
  PLANES,
  SLICES,
} from './layout';
import { clearSlices, planeToSlices, sliceOf, slicesToPlane } from './transpose';

function gridOf(lane: u32): u32 {
  return GRIDS + puzzleOf(lane) * CELLS;
}

function addBit(at: u32, bits: v128, laneBit: v128): void {
  v128.store(at, or(v128.load(at), and(bits, laneBit)));
}

function replace(at: u32, value: v128, lanes: v128): void {
  v128.store(at, v128.bitselect(value, v128.load(at), lanes));
}

/** Gives each lane the candidates of its puzzle. */
export function loadPuzzles(lanes: v128): void {
  clearSlices(SLICES, SLICES + 4 * PLANE);
  for (let first: u32 = 0; first < LANES; first += 64) {
    for (let rest = halfOf(lanes, first); rest !== 0; rest &= rest - 1) {
      const lane = first + <u32>ctz(rest);
      const grid = gridOf(lane);
      const slice = sliceOf(SLICES, lane);
      const laneBit = i8x16.splat(<i8>((<u32>1) << (lane & 7)));
      for (let cell: u32 = 0; cell < CELLS; cell += 16) {
        const digits = v128.load(grid + cell);
        addBit(slice + cell, i32x4.shr_u(i32x4.shl(digits, 7), ~lane & 7), laneBit);
        addBit(slice + cell + PLANE, i32x4.shr_u(i32x4.shl(digits, 6), ~lane & 7), laneBit);
        addBit(slice + cell + 2 * PLANE, i32x4.shr_u(i32x4.shl(digits, 5), ~lane & 7), laneBit);
        addBit(slice + cell + 3 * PLANE, i32x4.shr_u(i32x4.shl(digits, 4), ~lane & 7), laneBit);
      }
    }
  }
  for (let at: u32 = 0; at < 4 * PLANE; at += PLANE) slicesToPlane(SLICES + at, PLANES + at);
  for (let cell: u32 = 0; cell < CELLS; cell++) {
    const one = v128.load(cell * MASK, PLANES);
    const two = v128.load(cell * MASK, PLANES + PLANE);
    const four = v128.load(cell * MASK, PLANES + 2 * PLANE);
    const eight = v128.load(cell * MASK, PLANES + 3 * PLANE);
    const blank = v128.not(or(or(one, two), or(four, eight)));
    const at = CANDIDATES + cell * DIGITS;
    replace(OPEN + cell * MASK, blank, lanes);
    replace(at, or(blank, but(one, or3(two, four, eight))), lanes);
    replace(at + MASK, or(blank, but(but(two, one), four)), lanes);
    replace(at + 2 * MASK, or(blank, but(and(one, two), four)), lanes);
    replace(at + 3 * MASK, or(blank, but(four, or(one, two))), lanes);
    replace(at + 4 * MASK, or(blank, and(but(one, two), four)), lanes);
    replace(at + 5 * MASK, or(blank, and(but(two, one), four)), lanes);
    replace(at + 6 * MASK, or(blank, and(and(one, two), four)), lanes);
    replace(at + 7 * MASK, or(blank, but(eight, one)), lanes);
    replace(at + 8 * MASK, or(blank, and(eight, one)), lanes);
  }
}

function sixteenDigits(slice: u32, lane: u32): v128 {
  const one = i8x16.splat(1);
  const a = and(i32x4.shr_u(v128.load(slice), lane & 7), one);
  const b = and(i32x4.shr_u(v128.load(slice, PLANE), lane & 7), one);
  const c = and(i32x4.shr_u(v128.load(slice, 2 * PLANE), lane & 7), one);
  const d = and(i32x4.shr_u(v128.load(slice, 3 * PLANE), lane & 7), one);
  return or(or(a, i32x4.shl(b, 1)), or(i32x4.shl(c, 2), i32x4.shl(d, 3)));
}

/** Writes each lane's solution over its puzzle. */
export function storeSolutions(lanes: v128): void {
  for (let cell: u32 = 0; cell < CELLS; cell++) {
    const at = CANDIDATES + cell * DIGITS;
    const three = v128.load(at, 2 * MASK);
    const five = v128.load(at, 4 * MASK);
    const six = v128.load(at, 5 * MASK);
    const seven = v128.load(at, 6 * MASK);
    const nine = v128.load(at, 8 * MASK);
    v128.store(cell * MASK, or3(or(v128.load(at), nine), five, or(three, seven)), PLANES);
    v128.store(cell * MASK, or3(v128.load(at, MASK), six, or(three, seven)), PLANES + PLANE);
    v128.store(cell * MASK, or3(v128.load(at, 3 * MASK), five, or(six, seven)), PLANES + 2 * PLANE);
    v128.store(cell * MASK, or(v128.load(at, 7 * MASK), nine), PLANES + 3 * PLANE);
  }
  for (let at: u32 = 0; at < 4 * PLANE; at += PLANE) planeToSlices(PLANES + at, SLICES + at);
  for (let first: u32 = 0; first < LANES; first += 64) {
    for (let rest = halfOf(lanes, first); rest !== 0; rest &= rest - 1) {
      const lane = first + <u32>ctz(rest);
      const grid = gridOf(lane);
      const slice = sliceOf(SLICES, lane);
      for (let cell: u32 = 0; cell < 80; cell += 16)
        v128.store(grid + cell, sixteenDigits(slice + cell, lane));
      // The last block overlaps the one before it, so as to leave the next grid alone.
      v128.store(grid + 65, sixteenDigits(slice + 65, lane));
    }
  }
}
