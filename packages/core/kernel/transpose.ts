// Between planes, which suit work on all lanes, and slices, which suit work on one.
//
// A plane is a mask for each cell. Its slices are the same bytes in another order: each group of
// eight lanes gets a run of bytes, one for each cell, and a lane is one bit of each of those bytes.
//
//   plane    cell 0 [g0 g1 … g15]    cell 1 [g0 g1 … g15]    …
//   slices   group 0 [c0 c1 … c95]   group 1 [c0 c1 … c95]   …

import { HALF_TURNED, MASK } from './layout';

export const SLICE: u32 = 96;

function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Interleaves the bytes of 16 vectors four ways. Done twice, that transposes them. */
function interleave(from: u32, fromStep: u32, to: u32, toStep: u32): void {
  for (let quarter: u32 = 0; quarter < 4; quarter++) {
    const a = v128.load(from + quarter * fromStep);
    const b = v128.load(from + (quarter + 4) * fromStep);
    const c = v128.load(from + (quarter + 8) * fromStep);
    const d = v128.load(from + (quarter + 12) * fromStep);
    const at = to + 4 * quarter * toStep;
    v128.store(at, zipLow(zipLow(a, c), zipLow(b, d)));
    v128.store(at + toStep, zipHigh(zipLow(a, c), zipLow(b, d)));
    v128.store(at + 2 * toStep, zipLow(zipHigh(a, c), zipHigh(b, d)));
    v128.store(at + 3 * toStep, zipHigh(zipHigh(a, c), zipHigh(b, d)));
  }
}

export function planeToSlices(plane: u32, slices: u32): void {
  for (let cell: u32 = 0; cell < SLICE; cell += 16) {
    interleave(plane + cell * MASK, MASK, HALF_TURNED, MASK);
    interleave(HALF_TURNED, MASK, slices + cell, SLICE);
  }
}

export function slicesToPlane(slices: u32, plane: u32): void {
  for (let cell: u32 = 0; cell < SLICE; cell += 16) {
    interleave(slices + cell, SLICE, HALF_TURNED, MASK);
    interleave(HALF_TURNED, MASK, plane + cell * MASK, MASK);
  }
}

/** Where a lane's slice starts. */
export function sliceOf(slices: u32, lane: u32): u32 {
  return slices + (lane >> 3) * SLICE;
}

/** A lane's bits for 16 cells of its slice. */
function sixteenCells(at: u32, lane: u32): u64 {
  return <u32>i8x16.bitmask(i32x4.shl(v128.load(at), ~lane & 7));
}

/** Cells 0 to 63 of a lane, as a set. */
export function lowCells(slices: u32, lane: u32): u64 {
  const at = sliceOf(slices, lane);
  return (
    sixteenCells(at, lane) |
    (sixteenCells(at + 16, lane) << 16) |
    (sixteenCells(at + 32, lane) << 32) |
    (sixteenCells(at + 48, lane) << 48)
  );
}

/** Cells 64 to 80 of a lane, as a set. */
export function highCells(slices: u32, lane: u32): u64 {
  const at = sliceOf(slices, lane);
  return sixteenCells(at + 64, lane) | ((<u64>((load<u8>(at, 80) >> ((<u8>lane) & 7)) & 1)) << 16);
}

/** Sets a lane's bit for each of 16 cells that is in the set. */
function addSixteenCells(at: u32, cells: u32, laneBit: v128): void {
  const twice = i32x4.splat(cells);
  const bytes = i8x16.shuffle(twice, twice, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
  const bits = i32x4(0x08040201, 0x80402010, 0x08040201, 0x80402010);
  v128.store(at, v128.or(v128.load(at), v128.and(i8x16.eq(v128.and(bytes, bits), bits), laneBit)));
}

/** The inverse of `lowCells` and `highCells`, for a lane whose bits are clear. */
export function addCells(slices: u32, lane: u32, low: u64, high: u32): void {
  const at = sliceOf(slices, lane);
  const laneBit = i8x16.splat(<i8>((<u32>1) << (lane & 7)));
  addSixteenCells(at, <u32>low, laneBit);
  addSixteenCells(at + 16, <u32>(low >> 16), laneBit);
  addSixteenCells(at + 32, <u32>(low >> 32), laneBit);
  addSixteenCells(at + 48, <u32>(low >> 48), laneBit);
  addSixteenCells(at + 64, high, laneBit);
  store<u8>(at, load<u8>(at, 80) | ((high >> 16) << (lane & 7)), 80);
}

export function clearSlices(slices: u32, end: u32): void {
  for (let at = slices; at < end; at += 4 * MASK) {
    v128.store(at, i64x2.splat(0));
    v128.store(at, i64x2.splat(0), MASK);
    v128.store(at, i64x2.splat(0), 2 * MASK);
    v128.store(at, i64x2.splat(0), 3 * MASK);
  }
}
