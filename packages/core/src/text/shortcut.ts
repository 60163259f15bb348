import { DOT, ZERO } from './cell-codes.js';
import type { Context } from './context.js';
import { isWordBreak } from './flat.js';
import { MAX_LINE_BYTES } from './model.js';
import { CR, LF } from './source.js';
import { LONG } from './survey.js';
import { spread, viewOf, zeroBytes } from './write-classic.js';

/**
 * The fast path: once the full reader has read a clean 9×9 grid, grids that look just like it are
 * taken four bytes at a time. It knows no rules of its own. It takes only what the full reader
 * would read the same way, and hands back at the first byte that is any different.
 */
export interface Pattern {
  readonly kind: 'rows' | 'lines';
  /** For rows: the bytes from one row to the next, and those after a row's last cell. */
  readonly rowLength: number;
  readonly rowEnd: number;
  /** For lines: the delimiter after a first field such as an id, or 0 if the puzzle comes first. */
  readonly afterLabel: number;
  /** For lines: how far the solution starts after the puzzle does, or 0 if there is none. */
  readonly solutionAt: number;
  /** For lines: the bytes between puzzle and solution. */
  readonly joint: number;
}

/** Where a run of the fast path puts its grids, and what it leaves behind. */
export interface Run {
  readonly bytes: Uint8Array;
  readonly cells: Uint8Array;
  readonly solutions: Uint8Array;
  /** For each grid, its first cell in `bytes` and its line. */
  readonly places: Float64Array;
  readonly lines: Float64Array;
  /** The index of the next grid, its place in `bytes` and its line. */
  count: number;
  at: number;
  line: number;
}

/** The fewest bytes that a grid of the fast path takes. */
export const SHORTEST_GRID = 82;

/** Whether the next clean 9×9 grid can change nothing but the last line read. */
export function isSteady({ previous, alphabets, demanded, heading }: Context): boolean {
  const alphabet = alphabets[9];
  return (
    previous?.size === 9 &&
    previous.isClean &&
    demanded === null &&
    heading === null &&
    alphabet?.kind === 'digits' &&
    (alphabet.blank === ZERO || alphabet.blank === DOT)
  );
}

/** The pattern of rows such as `0 0 3 0 2 0 6 0 0`, from the row at `at`; `null` if it is none. */
export function rowPattern(bytes: Uint8Array, at: number): Pattern | null {
  let end = at + 17;
  if (bytes[end] === 0x20) end++;
  if (bytes[end] === CR) end++;
  if (bytes[end] !== LF || bytes[at + 1] !== 0x20) return null;
  let rowEnd = 0;
  for (let from = end; from > at + 16; from--) rowEnd = (rowEnd | bytes[from]) << 8;
  return { kind: 'rows', rowLength: end + 1 - at, rowEnd, afterLabel: 0, solutionAt: 0, joint: 0 };
}

/** Set in what {@link digitsIn} gives if a byte is neither a digit nor a dot. */
const BAD = 0xf0f0f0f0 | 0;

/** Four characters as four cells. */
function digitsIn(word: number): number {
  const value = word ^ 0x30303030;
  // A dot is now 0x1e. Bit 4 picks out what may be one, and a true one then becomes 0.
  const dots = (value >> 4) & 0x01010101;
  const digits = value ^ Math.imul(dots, 0x1e);
  const excess = Math.imul(dots, 9) + 0x06060606;
  return digits | ((digits + excess) & BAD);
}

/** Reads nine rows into the cells at `cell`; false if they are not just as the pattern has it. */
function readRows(
  input: DataView,
  at: number,
  output: DataView,
  cell: number,
  rowLength: number,
  rowEnd: number,
): boolean {
  const endMask = rowLength === 20 ? ~0xff : (1 << (8 * (rowLength - 16))) - 0x100;
  let spaces = 0;
  let seen = 0;
  for (const end = cell + 81; cell < end; cell += 9, at += rowLength) {
    const a = input.getInt32(at, true) ^ 0x20002000;
    const b = input.getInt32(at + 4, true) ^ 0x20002000;
    const c = input.getInt32(at + 8, true) ^ 0x20002000;
    const d = input.getInt32(at + 12, true) ^ 0x20002000;
    const last = input.getInt32(at + 16, true);
    spaces |= ((a | b | c | d) & 0xff00ff00) | ((last & endMask) ^ rowEnd);
    const left = digitsIn(((a | (a >> 8)) & 0xffff) | ((b | (b >> 8)) << 16));
    const right = digitsIn(((c | (c >> 8)) & 0xffff) | ((d | (d >> 8)) << 16));
    const ninth = digitsIn((last & 0xff) | 0x30303000);
    seen |= left | right | ninth;
    output.setInt32(cell, left, true);
    output.setInt32(cell + 4, right, true);
    output.setUint8(cell + 8, ninth);
  }
  return (spaces | (seen & BAD)) === 0;
}

/** Whether no column holds a digit twice, nor any box in two of its rows. */
function isClashFree(cells: Uint8Array, start: number, hasBoxes: boolean): boolean {
  let clashes = 0;
  for (let stack = start; stack < start + 9; stack += 3) {
    let [left, middle, right] = [0, 0, 0];
    for (let band = stack; band < stack + 81; band += 27) {
      let box = 0;
      for (let cell = band; cell < band + 27; cell += 9) {
        const a = 1 << cells[cell];
        const b = 1 << cells[cell + 1];
        const c = 1 << cells[cell + 2];
        clashes |= (left & a) | (middle & b) | (right & c) | (box & (a | b | c));
        left |= a;
        middle |= b;
        right |= c;
        if (hasBoxes) box |= a | b | c;
      }
    }
  }
  return clashes <= 1;
}

/** Takes grids in rows. With no blank line after it, a grid must be sound, and so must the next. */
export function takeRows(run: Run, { rowLength, rowEnd }: Pattern, hasBoxes: boolean): void {
  const { bytes, cells, places, lines } = run;
  const input = viewOf(bytes);
  const output = viewOf(cells);
  const length = 9 * rowLength;
  const limit = bytes.length - length - 4;
  let { count, at, line } = run;
  let isRead = false;
  while (at <= limit && (isRead || readRows(input, at, output, 81 * count, rowLength, rowEnd))) {
    let next = at + length;
    let nextLine = line + 9;
    for (; bytes[next] === LF || (bytes[next] === CR && bytes[next + 1] === LF); nextLine++) {
      next += bytes[next] === LF ? 1 : 2;
      if (next + 2 > bytes.length) break;
    }
    if (nextLine > line + 9) {
      isRead = false;
    } else {
      if (next > limit || !(isRead || isClashFree(cells, 81 * count, hasBoxes))) break;
      if (!readRows(input, next, output, 81 * count + 81, rowLength, rowEnd)) break;
      if (!isClashFree(cells, 81 * count + 81, hasBoxes)) break;
      isRead = true;
    }
    places[count] = at;
    lines[count++] = line;
    at = next;
    line = nextLine;
  }
  Object.assign(run, { count, at, line });
}

/** Reads 81 characters into the cells at `cell`, and gives all of their bits together. */
function readLine(input: DataView, at: number, output: DataView, cell: number): number {
  let seen = digitsIn(input.getUint8(at + 80) | 0x30303000);
  output.setUint8(cell + 80, seen);
  for (const end = at + 80; at < end; at += 4, cell += 4) {
    const digits = digitsIn(input.getInt32(at, true));
    output.setInt32(cell, digits, true);
    seen |= digits;
  }
  return seen;
}

function hasBlank(view: DataView, cell: number): boolean {
  let blanks = view.getUint8(cell + 80) === 0 ? 1 : 0;
  for (const end = cell + 80; cell < end && blanks === 0; cell += 4)
    blanks = zeroBytes(view.getInt32(cell, true));
  return blanks !== 0;
}

function isLabelByte(byte: number): boolean {
  return (byte >= 0x30 && byte <= 0x39) || ((byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a);
}

/** The end of a line whose rest, from `at`, cannot hold a grid; or −1. */
function endOfTail(bytes: Uint8Array, at: number): number {
  const limit = Math.min(bytes.length - 1, at + MAX_LINE_BYTES / 2);
  if (
    bytes[at] !== CR &&
    bytes[at] !== 0x20 &&
    bytes[at] !== 0x2c &&
    bytes[at] !== 9 &&
    bytes[at] !== 0x3b
  )
    return -1;
  for (let word = 0; at < limit; at++) {
    const byte = bytes[at];
    if (byte === LF) return at;
    if (byte === CR) return bytes[at + 1] === LF ? at + 1 : -1;
    word = isWordBreak(byte) ? 0 : word + 1;
    if (word >= LONG) return -1;
  }
  return -1;
}

/** Takes grids on one line each, with the fields that the pattern has. */
export function takeLines(run: Run, { afterLabel, solutionAt, joint }: Pattern): void {
  const { bytes, places, lines } = run;
  const input = viewOf(bytes);
  const output = viewOf(run.cells);
  const solutions = viewOf(run.solutions);
  const limit = bytes.length - solutionAt - 84;
  const jointMask = solutionAt === 82 ? 0xff : 0xffff;
  let { count, at, line } = run;
  while (at <= limit) {
    let start = at;
    if (afterLabel !== 0) {
      while (start < at + LONG - 1 && isLabelByte(bytes[start])) start++;
      if (start === at || bytes[start++] !== afterLabel || start > limit) break;
    }
    const cell = 81 * count;
    if ((readLine(input, start, output, cell) & BAD) !== 0) break;
    if (solutionAt !== 0) {
      if ((input.getUint16(start + 81, true) & jointMask) !== joint) break;
      if ((readLine(input, start + solutionAt, solutions, cell) & BAD) !== 0) break;
      if (hasBlank(solutions, cell)) break;
    }
    let end = start + solutionAt + 81;
    if (bytes[end] !== LF) end = endOfTail(bytes, end);
    if (end < 0) break;
    places[count] = start;
    lines[count++] = line++;
    at = end + 1;
  }
  Object.assign(run, { count, at, line });
}

/** Four characters with each blank replaced by its digit, unless that is 0. */
function filledWord(word: number, digits: number): number {
  // The digits 1 to 9 have bit 4 and some lower bit; 0 lacks the one, and a dot the other.
  const blanks = zeroBytes(word & 0x0f0f0f0f) | (~(word >> 4) & 0x01010101);
  const mask = Math.imul(blanks & ~zeroBytes(digits), 0xff);
  return (word & ~mask) | ((digits | 0x30303030) & mask);
}

/** Fills the blanks of grids that the fast path took. A 0 leaves a byte as it is, spaces too. */
export function fillRun(
  bytes: Uint8Array,
  places: Float64Array,
  from: number,
  to: number,
  { kind, rowLength, solutionAt }: Pattern,
  solutions: Uint8Array,
): void {
  if (solutionAt !== 0) return;
  const text = viewOf(bytes);
  const digits = viewOf(solutions);
  for (let index = from; index < to; index++) {
    let at = places[index] | 0;
    let cell = 81 * index;
    if (kind === 'lines') {
      for (const end = at + 80; at < end; at += 4, cell += 4) {
        text.setInt32(at, filledWord(text.getInt32(at, true), digits.getInt32(cell, true)), true);
      }
      bytes[at] = filledWord(bytes[at], solutions[cell]);
      continue;
    }
    for (const end = cell + 81; cell < end; cell += 9, at += rowLength) {
      for (let pair = 0; pair < 8; pair += 2) {
        const word = text.getInt32(at + 2 * pair, true);
        text.setInt32(
          at + 2 * pair,
          filledWord(word, spread(digits.getUint16(cell + pair, true))),
          true,
        );
      }
      bytes[at + 16] = filledWord(bytes[at + 16], solutions[cell + 8]);
    }
  }
}
