/*
 * The grids of `sudoku -c`, made as text.
 *
 * A buffer of 7,200 base grids is handed out again and again, a third at a time. Before each new
 * turn the same rows are swapped in every grid, which touches a fifth of the text and leaves the
 * rest as it is.
 *
 * No two grids are the same, so none has to be remembered:
 *
 * 1. No reordering of rows and bands turns one base grid into another (see base-grids.ts). Hence
 *    grids that come from different base grids differ.
 * 2. The swaps lead through 144 different orders of the rows (see `swapsOn`), and 144 × 7,200 is
 *    over a million. The rows of a valid grid all differ. Hence grids from one base grid differ.
 */
import { groupThousands } from '../grid/index.js';
import { baseGridText } from './base-grids.js';
import { Random } from './random.js';

export const MAX_COMPLETE_GRIDS = 1_000_000;

export interface CompleteGridsRequest {
  /** From 1 to {@link MAX_COMPLETE_GRIDS}. */
  readonly count: number;
  /** Picks another set of grids. Without it, they are the same each time. */
  readonly seed?: string;
  /** The top-left digit of every grid; 8 by default. */
  readonly first?: number;
}

const GRIDS_PER_CHUNK = 2400;
const BASE_GRIDS = 3 * GRIDS_PER_CHUNK;
/** Nine digits and the spaces between them. */
const ROW_TEXT = 17;

/**
 * Distinct complete 9×9 grids in the assignment's layout, in chunks of about 400 kB. Fewer grids
 * are the start of more.
 *
 * The chunks are views of the thirds of one buffer. A chunk stays whole while the next two are
 * taken, so it can be written meanwhile; the caller must be done with it before asking for the
 * third. The caller must neither change nor transfer a chunk, since later ones are made from it.
 *
 * @throws RangeError if the count or the first digit is out of range.
 */
export function completeGridText(
  request: CompleteGridsRequest & { readonly eol: '\n' | '\r\n' },
): Iterable<Uint8Array> {
  const { count, seed = '', first = 8, eol } = request;
  requireWithin('count', count, MAX_COMPLETE_GRIDS);
  requireWithin('first digit', first, 9);
  const bases = baseGridText(Math.min(count, BASE_GRIDS), new Random(seed), first, eol);
  return chunks(count, bases, eol.length);
}

function requireWithin(name: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  throw new RangeError(
    `the ${name} must be a whole number from 1 to ${groupThousands(most)}, not ${value}`,
  );
}

function* chunks(count: number, bases: Uint8Array, eolLength: number): Generator<Uint8Array> {
  const rowLength = ROW_TEXT + eolLength;
  const gridLength = 9 * rowLength + eolLength;
  const view = new DataView(bases.buffer);
  for (let done = 0; done < count; done += GRIDS_PER_CHUNK) {
    const start = (done % BASE_GRIDS) * gridLength;
    const end = start + Math.min(count - done, GRIDS_PER_CHUNK) * gridLength;
    for (const [upper, lower] of swapsOn(Math.floor(done / BASE_GRIDS))) {
      swapRows(view, start + upper * rowLength, (lower - upper) * rowLength, gridLength, end);
    }
    // No blank line follows the last grid.
    yield bases.subarray(start, done + GRIDS_PER_CHUNK < count ? end : end - eolLength);
  }
}

/**
 * The pairs of rows to swap before turns 0 to 143; never the top row. Swapping a band's upper and
 * lower pair in turn visits all six of its orders in five swaps, whatever the order at the start.
 * The swaps count like an odometer: the 6 orders of the bottom band, for each of the 6 of the
 * middle band, for each of the 2 of the top band, before and after the lower bands change places.
 */
function swapsOn(turn: number): [upper: number, lower: number][] {
  if (turn === 0) return [];
  if (turn % 72 === 0) return [3, 4, 5].map((row) => [row, row + 3]);
  if (turn % 36 === 0) return [[1, 2]];
  const upper = turn % 6 === 0 ? 3 + ((turn / 6) % 2) : 6 + (turn % 2);
  return [[upper, upper + 1]];
}

/**
 * Swaps the row at `start` with the one `gap` bytes on, in every grid. A double moves eight bytes
 * at once, and ASCII never spells a NaN, the one value whose bits an engine may alter.
 */
function swapRows(text: DataView, start: number, gap: number, stride: number, end: number): void {
  for (let upper = start; upper < end; upper += stride) {
    const lower = upper + gap;
    const left = text.getFloat64(upper, true);
    const right = text.getFloat64(upper + 8, true);
    const last = text.getUint8(upper + 16);
    text.setFloat64(upper, text.getFloat64(lower, true), true);
    text.setFloat64(upper + 8, text.getFloat64(lower + 8, true), true);
    text.setUint8(upper + 16, text.getUint8(lower + 16));
    text.setFloat64(lower, left, true);
    text.setFloat64(lower + 8, right, true);
    text.setUint8(lower + 16, last);
  }
}
