// Propagation. A sweep visits the nine boxes in turn, and each visit sees what the visits before it
// found. All of it is logic on masks, without a branch that depends on a puzzle.

import { and, but, allLanes, noLanes, or, or3, several } from './bits';
import {
  BOX_TRIADS,
  CANDIDATES,
  DEAD,
  DIGITS,
  MASK,
  OPEN,
  PROGRESSED,
  TRIADS,
  UNFINISHED,
  UNPLACED,
} from './layout';

function firstCellOf(box: u32): u32 {
  return (box / 3) * 27 + (box % 3) * 3;
}

function triadsOf(box: u32): u32 {
  return TRIADS + box * BOX_TRIADS;
}

function narrowDigits(cells: u32, own: u32, left: u32, right: u32, above: u32, below: u32): void {
  for (let digit: u32 = 0; digit < DIGITS; digit += MASK) {
    const left0 = v128.load(left + digit, 0 * DIGITS);
    const left1 = v128.load(left + digit, 1 * DIGITS);
    const left2 = v128.load(left + digit, 2 * DIGITS);
    const right0 = v128.load(right + digit, 0 * DIGITS);
    const right1 = v128.load(right + digit, 1 * DIGITS);
    const right2 = v128.load(right + digit, 2 * DIGITS);
    const row0 = and(
      v128.load(own + digit, 0 * DIGITS),
      or(and(left1, right2), and(left2, right1)),
    );
    const row1 = and(
      v128.load(own + digit, 1 * DIGITS),
      or(and(left2, right0), and(left0, right2)),
    );
    const row2 = and(
      v128.load(own + digit, 2 * DIGITS),
      or(and(left0, right1), and(left1, right0)),
    );
    const above0 = v128.load(above + digit, 3 * DIGITS);
    const above1 = v128.load(above + digit, 4 * DIGITS);
    const above2 = v128.load(above + digit, 5 * DIGITS);
    const below0 = v128.load(below + digit, 3 * DIGITS);
    const below1 = v128.load(below + digit, 4 * DIGITS);
    const below2 = v128.load(below + digit, 5 * DIGITS);
    const column0 = and(
      v128.load(own + digit, 3 * DIGITS),
      or(and(above1, below2), and(above2, below1)),
    );
    const column1 = and(
      v128.load(own + digit, 4 * DIGITS),
      or(and(above2, below0), and(above0, below2)),
    );
    const column2 = and(
      v128.load(own + digit, 5 * DIGITS),
      or(and(above0, below1), and(above1, below0)),
    );
    const at = cells + digit;
    const x00 = and(and(v128.load(at, 0 * DIGITS), row0), column0);
    v128.store(at, x00, 0 * DIGITS);
    const x01 = and(and(v128.load(at, 1 * DIGITS), row0), column1);
    v128.store(at, x01, 1 * DIGITS);
    const x02 = and(and(v128.load(at, 2 * DIGITS), row0), column2);
    v128.store(at, x02, 2 * DIGITS);
    const r0 = or3(x00, x01, x02);
    const x10 = and(and(v128.load(at, 9 * DIGITS), row1), column0);
    v128.store(at, x10, 9 * DIGITS);
    const x11 = and(and(v128.load(at, 10 * DIGITS), row1), column1);
    v128.store(at, x11, 10 * DIGITS);
    const x12 = and(and(v128.load(at, 11 * DIGITS), row1), column2);
    v128.store(at, x12, 11 * DIGITS);
    const r1 = or3(x10, x11, x12);
    const x20 = and(and(v128.load(at, 18 * DIGITS), row2), column0);
    v128.store(at, x20, 18 * DIGITS);
    const x21 = and(and(v128.load(at, 19 * DIGITS), row2), column1);
    v128.store(at, x21, 19 * DIGITS);
    const x22 = and(and(v128.load(at, 20 * DIGITS), row2), column2);
    v128.store(at, x22, 20 * DIGITS);
    const r2 = or3(x20, x21, x22);
    v128.store(
      digit,
      or(several(r0, r1, r2), several(or3(x00, x10, x20), or3(x01, x11, x21), or3(x02, x12, x22))),
      UNPLACED,
    );
  }
}

function settleCells(first: u32): void {
  let dead = v128.load(DEAD);
  let progressed = v128.load(PROGRESSED);
  let unfinished = v128.load(UNFINISHED);
  for (let row = first; row < first + 27; row += 9) {
    for (let cell = row; cell < row + 3; cell++) {
      const at = CANDIDATES + cell * DIGITS;
      let x0 = v128.load(at, 0 * MASK);
      let hidden = but(x0, v128.load(UNPLACED));
      let x1 = v128.load(at, 1 * MASK);
      hidden = or(hidden, but(x1, v128.load(UNPLACED + 1 * MASK)));
      let x2 = v128.load(at, 2 * MASK);
      hidden = or(hidden, but(x2, v128.load(UNPLACED + 2 * MASK)));
      let x3 = v128.load(at, 3 * MASK);
      hidden = or(hidden, but(x3, v128.load(UNPLACED + 3 * MASK)));
      let x4 = v128.load(at, 4 * MASK);
      hidden = or(hidden, but(x4, v128.load(UNPLACED + 4 * MASK)));
      let x5 = v128.load(at, 5 * MASK);
      hidden = or(hidden, but(x5, v128.load(UNPLACED + 5 * MASK)));
      let x6 = v128.load(at, 6 * MASK);
      hidden = or(hidden, but(x6, v128.load(UNPLACED + 6 * MASK)));
      let x7 = v128.load(at, 7 * MASK);
      hidden = or(hidden, but(x7, v128.load(UNPLACED + 7 * MASK)));
      let x8 = v128.load(at, 8 * MASK);
      hidden = or(hidden, but(x8, v128.load(UNPLACED + 8 * MASK)));
      x0 = but(x0, and(hidden, v128.load(UNPLACED + 0 * MASK)));
      v128.store(at, x0, 0 * MASK);
      let once = x0;
      x1 = but(x1, and(hidden, v128.load(UNPLACED + 1 * MASK)));
      v128.store(at, x1, 1 * MASK);
      let twice = and(once, x1);
      once = or(once, x1);
      x2 = but(x2, and(hidden, v128.load(UNPLACED + 2 * MASK)));
      v128.store(at, x2, 2 * MASK);
      twice = or(twice, and(once, x2));
      once = or(once, x2);
      x3 = but(x3, and(hidden, v128.load(UNPLACED + 3 * MASK)));
      v128.store(at, x3, 3 * MASK);
      twice = or(twice, and(once, x3));
      once = or(once, x3);
      x4 = but(x4, and(hidden, v128.load(UNPLACED + 4 * MASK)));
      v128.store(at, x4, 4 * MASK);
      twice = or(twice, and(once, x4));
      once = or(once, x4);
      x5 = but(x5, and(hidden, v128.load(UNPLACED + 5 * MASK)));
      v128.store(at, x5, 5 * MASK);
      twice = or(twice, and(once, x5));
      once = or(once, x5);
      x6 = but(x6, and(hidden, v128.load(UNPLACED + 6 * MASK)));
      v128.store(at, x6, 6 * MASK);
      twice = or(twice, and(once, x6));
      once = or(once, x6);
      x7 = but(x7, and(hidden, v128.load(UNPLACED + 7 * MASK)));
      v128.store(at, x7, 7 * MASK);
      twice = or(twice, and(once, x7));
      once = or(once, x7);
      x8 = but(x8, and(hidden, v128.load(UNPLACED + 8 * MASK)));
      v128.store(at, x8, 8 * MASK);
      twice = or(twice, and(once, x8));
      once = or(once, x8);
      dead = or3(dead, v128.not(once), and(hidden, twice));
      progressed = or(progressed, but(v128.load(cell * MASK, OPEN), twice));
      unfinished = or(unfinished, twice);
      v128.store(cell * MASK, twice, OPEN);
    }
  }
  v128.store(DEAD, dead);
  v128.store(PROGRESSED, progressed);
  v128.store(UNFINISHED, unfinished);
}

function publishTriads(cells: u32, open: u32, own: u32): void {
  let alive = allLanes();
  for (let digit: u32 = 0; digit < DIGITS; digit += MASK) {
    const at = cells + digit;
    const x00 = v128.load(at, 0 * DIGITS);
    const p00 = but(x00, v128.load(open, 0 * MASK));
    const x01 = v128.load(at, 1 * DIGITS);
    const p01 = but(x01, v128.load(open, 1 * MASK));
    const x02 = v128.load(at, 2 * DIGITS);
    const p02 = but(x02, v128.load(open, 2 * MASK));
    const x10 = v128.load(at, 9 * DIGITS);
    const p10 = but(x10, v128.load(open, 9 * MASK));
    const x11 = v128.load(at, 10 * DIGITS);
    const p11 = but(x11, v128.load(open, 10 * MASK));
    const x12 = v128.load(at, 11 * DIGITS);
    const p12 = but(x12, v128.load(open, 11 * MASK));
    const x20 = v128.load(at, 18 * DIGITS);
    const p20 = but(x20, v128.load(open, 18 * MASK));
    const x21 = v128.load(at, 19 * DIGITS);
    const p21 = but(x21, v128.load(open, 19 * MASK));
    const x22 = v128.load(at, 20 * DIGITS);
    const p22 = but(x22, v128.load(open, 20 * MASK));
    const pr0 = or3(p00, p01, p02);
    const pc0 = or3(p00, p10, p20);
    const pr1 = or3(p10, p11, p12);
    const pc1 = or3(p01, p11, p21);
    const pr2 = or3(p20, p21, p22);
    const pc2 = or3(p02, p12, p22);
    const r0 = but(or3(x00, x01, x02), or(pr1, pr2));
    v128.store(own + digit, r0, 0 * DIGITS);
    const r1 = but(or3(x10, x11, x12), or(pr2, pr0));
    v128.store(own + digit, r1, 1 * DIGITS);
    const r2 = but(or3(x20, x21, x22), or(pr0, pr1));
    v128.store(own + digit, r2, 2 * DIGITS);
    const c0 = but(or3(x00, x10, x20), or(pc1, pc2));
    v128.store(own + digit, c0, 3 * DIGITS);
    const c1 = but(or3(x01, x11, x21), or(pc2, pc0));
    v128.store(own + digit, c1, 4 * DIGITS);
    const c2 = but(or3(x02, x12, x22), or(pc0, pc1));
    v128.store(own + digit, c2, 5 * DIGITS);
    alive = and(alive, or3(r0, r1, r2));
  }
  v128.store(DEAD, or(v128.load(DEAD), v128.not(alive)));
}

export function publishAll(): void {
  for (let box: u32 = 0; box < 9; box++) {
    const first = firstCellOf(box);
    publishTriads(CANDIDATES + first * DIGITS, OPEN + first * MASK, triadsOf(box));
  }
}

export function sweep(): void {
  v128.store(PROGRESSED, noLanes());
  v128.store(UNFINISHED, noLanes());
  for (let box: u32 = 0; box < 9; box++) {
    const first = firstCellOf(box);
    const band = box - (box % 3);
    narrowDigits(
      CANDIDATES + first * DIGITS,
      triadsOf(box),
      triadsOf(band + ((box + 1) % 3)),
      triadsOf(band + ((box + 2) % 3)),
      triadsOf((box + 3) % 9),
      triadsOf((box + 6) % 9),
    );
    settleCells(first);
    publishTriads(CANDIDATES + first * DIGITS, OPEN + first * MASK, triadsOf(box));
  }
}
