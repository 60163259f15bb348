/*
 * The grids of `sudoku -c`, made as text.
 *
 * Three buffers hold 6,144 grids each, and take turns. On its first turn a buffer is filled from a
 * random walk. On each later turn, the same two rows are swapped in every one of its grids, which
 * touches a fifth of the text and leaves the rest as it is.
 *
 * Why no two grids are the same:
 *
 * 1. Each of the 18,432 slots has its digits renamed so that it has a top row of its own. There are
 *    8! = 40,320 top rows with a given first digit. Slot s takes number (offset + s · STRIDE) mod 8!,
 *    and STRIDE is coprime to 8!, so no two slots take the same. The top row is never swapped.
 *    Hence grids from different slots differ.
 * 2. The swaps lead through 72 different orders of the rows (see `upperRowToSwap`), of which a million
 *    grids need 55. The rows of a valid grid all differ. Hence grids from one slot differ.
 */
import { groupThousands } from '../grid/index.js';
import { GridWalk } from './grid-walk.js';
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

const BUFFERS = 3;
const GRIDS_PER_BUFFER = 6144;
const TOP_ROWS = 40_320;
/** A prime near 8! divided by the golden ratio, so that neighbours get unlike top rows. */
const STRIDE = 24_919;
/** Nine digits and the spaces between them. */
const ROW_TEXT = 17;
const ZERO = 0x30;

/**
 * Distinct complete 9×9 grids in the assignment's layout, in chunks of about 1 MB. Fewer grids are
 * the start of more.
 *
 * The chunks are views of three buffers that take turns. A chunk stays whole while the next two are
 * taken, so it can be written meanwhile; the caller must be done with it before asking for the third.
 * The caller must neither change nor transfer a chunk, since later ones are made from it.
 *
 * @throws RangeError if the count or the first digit is out of range.
 */
export function completeGridText(
  request: CompleteGridsRequest & { readonly eol: '\n' | '\r\n' },
): Iterable<Uint8Array> {
  const { count, seed = '', first = 8, eol } = request;
  requireWithin('count', count, MAX_COMPLETE_GRIDS);
  requireWithin('first digit', first, 9);
  return chunks(count, new SlotFiller(new Random(seed), first), eol);
}

function requireWithin(name: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  throw new RangeError(
    `the ${name} must be a whole number from 1 to ${groupThousands(most)}, not ${value}`,
  );
}

function* chunks(count: number, filler: SlotFiller, eol: string): Generator<Uint8Array> {
  const rowLength = ROW_TEXT + eol.length;
  const blank = Uint8Array.from((' '.repeat(ROW_TEXT) + eol).repeat(9) + eol, (character) =>
    character.charCodeAt(0),
  );
  const buffers: Uint8Array[] = [];
  for (let chunk = 0, left = count; left > 0; chunk++, left -= GRIDS_PER_BUFFER) {
    const length = Math.min(left, GRIDS_PER_BUFFER) * blank.length;
    const turn = Math.floor(chunk / BUFFERS);
    const text = (buffers[chunk % BUFFERS] ??= repeated(blank, length));
    if (turn === 0) {
      for (let at = 0; at < length; at += blank.length) filler.fill(text, at, rowLength);
    } else {
      const view = new DataView(text.buffer, 0, length);
      swapRows(view, upperRowToSwap(turn) * rowLength, rowLength, blank.length);
    }
    // No blank line follows the last grid.
    yield text.subarray(0, left > GRIDS_PER_BUFFER ? length : length - eol.length);
  }
}

function repeated(pattern: Uint8Array, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  bytes.set(pattern);
  for (let done = pattern.length; done < length; done *= 2) bytes.copyWithin(done, 0, done);
  return bytes;
}

/**
 * The row to swap with the one below it, on turns 1 to 71. Swapping a band's upper and lower pair
 * in turn visits all six of its orders in five swaps, whatever the order at the start. The bands
 * count like an odometer: the bottom one runs through its six orders for each of the middle one's,
 * and both do so for each of the two orders of the top band that keep the top row.
 */
function upperRowToSwap(turn: number): number {
  if (turn % 6 !== 0) return 6 + (turn % 2);
  if (turn % 36 !== 0) return 3 + ((turn / 6) % 2);
  return 1;
}

/**
 * Swaps the row at `start` with the next, in every grid. A double moves eight bytes at once, and
 * ASCII never spells a NaN, the one value whose bits an engine may alter.
 */
function swapRows(text: DataView, start: number, rowLength: number, gridLength: number): void {
  const end = text.byteLength;
  for (let upper = start; upper < end; upper += gridLength) {
    const lower = upper + rowLength;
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

/** Gives each slot in turn the next grid of a walk, under the slot's own top row. */
class SlotFiller {
  private readonly walk: GridWalk;
  private readonly topRow = new Uint8Array(9);
  private readonly symbolOf = new Uint8Array(9);
  private topRowNumber: number;

  constructor(
    random: Random,
    private readonly first: number,
  ) {
    this.walk = new GridWalk(random);
    this.topRowNumber = random.below(TOP_ROWS);
  }

  fill(text: Uint8Array, start: number, rowLength: number): void {
    const { walk, topRow, symbolOf } = this;
    const { cells } = walk;
    walk.step();
    this.nextTopRow();
    for (let column = 0; column < 9; column++) symbolOf[cells[column]] = ZERO + topRow[column];
    for (let cell = 0, row = start; cell < 81; row += rowLength) {
      for (let at = row; at < row + ROW_TEXT; at += 2) text[at] = symbolOf[cells[cell++]];
    }
  }

  /** A shuffle whose choices are the digits of the row's number in mixed radix: one to one. */
  private nextTopRow(): void {
    const { topRow, first } = this;
    this.topRowNumber = (this.topRowNumber + STRIDE) % TOP_ROWS;
    topRow[0] = first;
    for (let column = 1, rest = this.topRowNumber; column < 9; column++) {
      const other = 1 + (rest % column);
      rest = (rest / column) | 0;
      topRow[column] = topRow[other];
      topRow[other] = column < first ? column : column + 1;
    }
  }
}
