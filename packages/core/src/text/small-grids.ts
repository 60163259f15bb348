import { isBlankLike, packedRow, type Row } from './cell-codes.js';
import { followsGrid, statedSize, statedSymbols, type Context } from './context.js';
import { countBeyond, makeupOf, nearestOrder, wordRanges } from './flat.js';
import type { Line } from './line.js';
import type { Lookahead } from './source.js';
import { surveyOf } from './survey.js';

/**
 * A line of 9, 16 or 25 symbols is a whole grid of order 3, 4 or 5, or one row of a larger grid.
 * The symbols tell which: a small grid has none above its order.
 */
const SMALL_ORDERS = [3, 4, 5];

/** The words of a line that are about as long as a grid of this order, and mostly symbols. */
function wordsFor(line: Line, size: number, context: Context): Row[] {
  const { kind, longestWord, words } = surveyOf(line);
  const width = size * size;
  if (kind === 'comment' || kind === 'long') return [];
  if (kind === 'cells' && words.codes.length === width && line.plain.trimStart()[0] === '[')
    return [words];
  if (longestWord < width - 2 || kind === 'marks') return [];
  return wordRanges(line.plain, 0, line.plain.length, width - 2)
    .filter(([start, end]) => end - start <= width + 2)
    .map(([start, end]) => packedRow(line, start, end))
    .filter((row) => {
      const { count, numbers, blanks } = makeupOf(row, statedSymbols(context));
      return (
        numbers + blanks >= count - 1 ||
        countBeyond(row, size) <= 1 ||
        (blanks > count / 4 && size > 3)
      );
    });
}

function beyondOf(row: Row, size: number, context: Context): number {
  return statedSymbols(context)?.length === size ? 0 : countBeyond(row, size);
}

/** Whether the lines ahead are small grids. N lines of N symbols are one grid, all the same. */
function areSmallGrids(ahead: Lookahead, size: number, context: Context): boolean {
  const width = size * size;
  let [lines, exact, givens, beyond, firstPiece] = [0, 0, 0, 0, -1];
  for (let at = 0; lines <= width && at < 4 * width; at++) {
    const line = ahead.line(at);
    if (line === null) break;
    const [row] = wordsFor(line, size, context);
    if (row === undefined) {
      if (firstPiece < 0) firstPiece = lines;
      const { kind, longestWord } = surveyOf(line);
      if (kind === 'long' || (kind === 'cells' && longestWord > 4)) break;
      if (kind === 'comment' && /size\s*[:=]/i.test(line.plain)) break;
      continue;
    }
    lines++;
    if (row.codes.length === width) exact++;
    givens += row.codes.filter((code) => !isBlankLike(code)).length;
    beyond += beyondOf(row, size, context);
  }
  const isStated = statedSize(context) === size;
  if (beyond > Math.max(givens / 8, lines < width - 1 && givens > 2 ? 1 : 0)) return false;
  if (isStated) return true;
  const { previous } = context;
  if (previous?.size === size && previous.isFlat) return true;
  if (previous?.size === width && !previous.isFlat) return false;
  const isOneGrid =
    firstPiece === width ||
    (lines === width && firstPiece < 0) ||
    (lines === width && firstPiece === size);
  return (
    !isOneGrid &&
    givens > (lines === 1 && size === 3 ? 0 : 0) &&
    (exact > 0 || size > 3) &&
    isTelling(ahead, lines, exact)
  );
}

/** One line of digits alone above other text may as well be a count or a date. */
function isTelling(ahead: Lookahead, lines: number, exact: number): boolean {
  if (lines > 1) return exact > 0;
  const line = ahead.line(0);
  return (
    line !== null &&
    (line.plain.includes('..') ||
      ahead.line(1) === null ||
      (exact > 0 && !/^\s*[1-9]0+\s*$/.test(line.plain) && surveyOf(line).kind === 'cells'))
  );
}

/** The small grid that the line holds, and after it its solution, if it has one. */
export function smallGridsIn(
  ahead: Lookahead,
  line: Line,
  context: Context,
): { size: number; rows: Row[] } | null {
  const { longestWord, words } = surveyOf(line);
  if (longestWord < 7 && words.codes.length !== 16 && words.codes.length !== 25) return null;
  const stated = statedSize(context);
  for (const size of SMALL_ORDERS) {
    const width = size * size;
    if (stated === width && context.options.size !== undefined) continue;
    const rows = wordsFor(line, size, context);
    if (rows.length === 0 || rows.length > 2) continue;
    const { previous } = context;
    const goesOn = previous?.isFlat && previous.size === size && followsGrid(context, line.number);
    const beyond = beyondOf(rows[0], size, context);
    if (!goesOn && beyond > 1) continue;
    if (stated === width && !goesOn) continue;
    if (
      (goesOn && beyond === 0) ||
      areSmallGrids(ahead, size, context) ||
      (goesOn && beyond <= 1)
    ) {
      return {
        size,
        rows: rows.filter((row, at) => at === 0 || nearestOrder(row.codes.length) === size),
      };
    }
  }
  return null;
}
