// Which cell to guess in.

import { and, noLanes, or } from './bits';
import { CANDIDATES, CELLS, DIGITS, MASK, PEERS } from './layout';

export function listPeers(): void {
  for (let cell: u32 = 0; cell < CELLS; cell++) {
    const row = cell / 9;
    const column = cell % 9;
    const corner = cell - (row % 3) * 9 - (column % 3);
    for (let index: u32 = 0; index < 9; index++) {
      addPeer(cell, row * 9 + index);
      addPeer(cell, index * 9 + column);
      addPeer(cell, corner + (index / 3) * 9 + (index % 3));
    }
  }
}

function addPeer(cell: u32, peer: u32): void {
  const at = PEERS + cell * 16 + (peer >> 3);
  store<u8>(at, load<u8>(at) | ((<u32>1) << (peer & 7)));
}

/** Writes the plane of cells with exactly two candidates. */
export function findPairs(plane: u32): void {
  for (let cell: u32 = 0; cell < CELLS; cell++) {
    const at = CANDIDATES + cell * DIGITS;
    let once = v128.load(at);
    let twice = noLanes();
    let thrice = noLanes();
    for (let digit = MASK; digit < DIGITS; digit += MASK) {
      const candidate = v128.load(at + digit);
      thrice = or(thrice, and(twice, candidate));
      twice = or(twice, and(once, candidate));
      once = or(once, candidate);
    }
    v128.store(plane + cell * MASK, v128.andnot(twice, thrice));
  }
}

/** A lane's candidates in a cell, as a set of digits. */
export function candidatesOf(lane: u32, cell: u32): u32 {
  const at = CANDIDATES + cell * DIGITS + (lane >> 3);
  const bit: u32 = 1 << (lane & 7);
  return (
    ((load<u8>(at) & bit) |
      (((<u32>load<u8>(at, MASK)) & bit) << 1) |
      (((<u32>load<u8>(at, 2 * MASK)) & bit) << 2) |
      (((<u32>load<u8>(at, 3 * MASK)) & bit) << 3) |
      (((<u32>load<u8>(at, 4 * MASK)) & bit) << 4) |
      (((<u32>load<u8>(at, 5 * MASK)) & bit) << 5) |
      (((<u32>load<u8>(at, 6 * MASK)) & bit) << 6) |
      (((<u32>load<u8>(at, 7 * MASK)) & bit) << 7) |
      (((<u32>load<u8>(at, 8 * MASK)) & bit) << 8)) >>
    (lane & 7)
  );
}

function peersAmong(cell: u32, low: u64, high: u64): u32 {
  return <u32>(
    (popcnt(load<u64>(cell * 16, PEERS) & low) + popcnt(load<u64>(cell * 16, PEERS + 8) & high))
  );
}

/** The best open cell. The sets are the lane's open cells, and those with two candidates. */
export function chooseCell(
  lane: u32,
  openLow: u64,
  openHigh: u64,
  pairsLow: u64,
  pairsHigh: u64,
): u32 {
  let best: u32 = 0;
  const hasPairs = (pairsLow | pairsHigh) !== 0;
  for (let first: u32 = 0; first < CELLS; first += 64) {
    let rest = hasPairs ? (first === 0 ? pairsLow : pairsHigh) : first === 0 ? openLow : openHigh;
    for (; rest !== 0; rest &= rest - 1) {
      const cell = first + <u32>ctz(rest);
      let score = peersAmong(cell, openLow, openHigh) + peersAmong(cell, pairsLow, pairsHigh);
      if (!hasPairs) score += (9 - popcnt(candidatesOf(lane, cell))) << 6;
      best = max(best, (score << 7) | cell);
    }
  }
  return best & 127;
}
