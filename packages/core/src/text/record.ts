import { parseBox } from '../grid/index.js';
import { isBlankLike, type Row } from './cell-codes.js';
import { fieldsOf, isSolutionName, type Columns, type Range } from './columns.js';
import { followsGrid, statedSize, type Context } from './context.js';
import type { Draft, SolutionSlot } from './draft.js';
import {
  countBeyond,
  isGridLike,
  isSquare,
  makeupOf,
  nearestOrder,
  orderOf,
  rejoined,
  spreadRow,
  wordRanges,
} from './flat.js';
import type { Line } from './line.js';
import { error } from './problem.js';
import { packedRow } from './row-builder.js';
import { smallGridIn } from './small-grids.js';
import { PEEK_LINES, type Lookahead } from './source.js';
import { LONG, surveyOf } from './survey.js';

/** The grids that stand whole on one line, among whatever else the line holds. */
export interface Record {
  readonly drafts: Draft[];
  readonly columns: Columns | null;
}

/** No grid has more cells, and a longer word is not worth cutting up. */
const LONGEST_WORD = 2000;

export function flatDraft(row: Row, context: Context, extra: Partial<Draft> = {}): Draft {
  const { line } = row;
  const isAtEnd =
    !line.isEnded && !row.tokens && row.ends.at(-1) === line.plain.length && !extra.lastLine;
  const size = extra.size ?? orderOf(row, isAtEnd, context);
  const isShort = row.codes.length < size * size;
  return {
    size,
    rows: [isShort && !row.tokens && row.codes.length > 0 ? rejoined(row, size) : row],
    isFlat: true,
    firstLine: line.number,
    lastLine: line.number,
    emptyCell: row.ends[0] === row.starts[1] && row.starts[0] < row.ends[0] ? ' ' : '',
    isRoomy: row.ends[0] !== row.starts[1],
    // A line that lacks one cell has lost it to a slip, even if it is the last.
    isCutOff: isAtEnd && row.codes.length < size * size - 2 && context.previous !== null,
    ...extra,
  };
}

function gridWords(line: Line, [from, to]: Range, context: Context): Row[] {
  return wordRanges(line.plain, from, to, LONG)
    .filter(([start, end]) => end - start < LONGEST_WORD)
    .map(([start, end]) => packedRow(line, start, end))
    .filter((row) => isGridLike(row, context));
}

function hasBlanks({ codes }: Row): boolean {
  // More than a complete grid can have of the digit 0.
  const most = codes.length > 81 ? nearestOrder(codes.length) : 0;
  return codes.filter(isBlankLike).length > most;
}

/** Whether `later` has every given of `row`, as a solution in the making does. */
function extendsRow(row: Row, later: Row): boolean {
  return row.codes.every((code, at) => isBlankLike(code) || code === later.codes[at]);
}

function slotOf(row: Row): SolutionSlot {
  return { line: row.line, start: row.starts[0], end: row.ends[row.ends.length - 1], rows: [row] };
}

/** The grid in a field that is known to hold one, however little it looks like it. */
function fieldRow(line: Line, field: Range, context: Context): Row {
  const [start, end] = field;
  const [word] = gridWords(line, field, context);
  if (word !== undefined && isSquare(word.codes.length)) return word;
  const cut = Math.min(end, start + LONGEST_WORD);
  return spreadRow(line, start, cut, context) ?? packedRow(line, start, cut);
}

function fieldSlot(
  line: Line,
  field: Range | undefined,
  context: Context,
): SolutionSlot | undefined {
  if (field === undefined) return undefined;
  const [start, end] = field;
  const isEmpty =
    end - start < 5 && /^(?:|-|\?|null|none|n\/a|nan)$/i.test(line.plain.slice(start, end));
  return { line, start, end, rows: isEmpty ? [] : [fieldRow(line, field, context)] };
}

function peekWords(ahead: Lookahead, length: number): Row[] {
  const rows: Row[] = [];
  for (let at = 1; at <= PEEK_LINES; at++) {
    const line = ahead.line(at);
    if (line === null) break;
    const [range] = wordRanges(line.plain, 0, line.plain.length, length);
    if (range && range[1] - range[0] === length) rows.push(packedRow(line, ...range));
  }
  return rows;
}

/** The record that a header describes, if the line is one. */
function namedRecord(line: Line, columns: Columns, context: Context): Draft | null {
  const fields = fieldsOf(line, columns.delimiter);
  const field: Range | undefined = fields[columns.puzzle];
  if (field === undefined) return null;
  const row = fieldRow(line, field, context);
  const count = row.codes.length;
  const solution = fieldSlot(line, fields[columns.solution], context);
  const { numbers, blanks } = makeupOf(row);
  const isSmallGrid =
    count >= 8 && (countBeyond(row, nearestOrder(count)) <= 1 || numbers + blanks >= count - 1);
  const isSure =
    count >= LONG
      ? isGridLike(row, context)
      : isSmallGrid && (columns.solution >= 0 || isSquare(count) || blanks > 2);
  const isAmongRecords = context.previous?.isFlat === true && followsGrid(context, line.number);
  const isSolved =
    (solution?.rows[0]?.codes.length ?? 0) >= LONG && isGridLike(solution?.rows[0] ?? row, context);
  if (!isSure && !isSolved && !(isAmongRecords && count > 2 && numbers + blanks > count / 2))
    return null;
  if (!isSure && !isSolved && gridWords(line, [0, line.plain.length], context).length > 0)
    return null;

  const text = (column: number): string =>
    fields[column] ? line.text.slice(...fields[column]) : '';
  const boxText = text(columns.box);
  const ownBox = parseBox(boxText);
  const problems =
    boxText === '' || ownBox !== undefined
      ? []
      : [
          error(
            'wrong-box',
            'the box field must be like 2x3, or none',
            line.span(...fields[columns.box]),
          ),
        ];
  const extra = { solution, ownBox, problems, title: text(columns.title) || null };
  const size = isSure || !isSolved ? undefined : nearestOrder(solution?.rows[0].codes.length ?? 0);
  return flatDraft(
    row,
    context,
    size === undefined ? extra : { ...extra, size: Math.min(size, 30) },
  );
}

/** The grids in the attribute values and element texts of a line of XML. */
function markupRecord(line: Line, context: Context): Draft[] {
  const drafts: Draft[] = [];
  const values = /([\w:-]{1,40})\s?=\s?(?:"([^"<]*)|'([^'<]*))|<([\w:-]{1,40})>([^<]*)|>([^<]+)/g;
  for (const match of line.plain.matchAll(values)) {
    const name = match[1] ?? match[4] ?? '';
    const value = match[2] ?? match[3] ?? match[5] ?? match[6];
    const end = match.index + match[0].length;
    const field: Range = [
      end - value.trimStart().length,
      end - value.length + value.trimEnd().length,
    ];
    const last = drafts.at(-1);
    if (isSolutionName(name) && last !== undefined) {
      const solution = fieldSlot(line, value.trim() === '' ? [end, end] : field, context);
      drafts[drafts.length - 1] = { ...last, solution };
    } else if (value.trim().length >= 9 || (name === 'data' && /\d/.test(value))) {
      const row = fieldRow(line, field, context);
      const { count, numbers, blanks } = makeupOf(row);
      const isData = /^(?:data|puzzle|givens)$/.test(name) && numbers + blanks > 0.8 * count;
      const isLoneSolution = isSolutionName(name) && context.previous !== null;
      if (!isLoneSolution && (isData || (count >= LONG && isGridLike(row, context)))) {
        drafts.push(flatDraft(row, context));
      }
    }
  }
  return drafts;
}

/** The comment after a record. */
function remarkOf({ plain, text }: Line, from: number): string | null {
  const at = plain.indexOf('#', from);
  return (at >= 0 && text.slice(at + 1).trim()) || null;
}

/** Tells the puzzle from its solution, and from hashes that happen to look like grids. */
function plainRecord(line: Line, found: Row[], context: Context): Record {
  const { columns } = context;
  const whole = found.filter((row) => isSquare(row.codes.length));
  const puzzles = whole.filter(hasBlanks);
  const longest = (rows: Row[]): Row =>
    rows.reduce((a, b) => (b.codes.length > a.codes.length + 2 ? b : a));
  const holed = found.filter(hasBlanks);
  const puzzle = longest(
    puzzles.length > 0 && longest(puzzles).codes.length + 2 >= longest(holed).codes.length
      ? puzzles
      : holed.length > 0
        ? holed
        : found,
  );
  const isPeer = (row: Row): boolean =>
    row !== puzzle && Math.abs(row.codes.length - puzzle.codes.length) <= 2;
  const peers = found.filter(isPeer);
  const isWhole = isSquare(puzzle.codes.length);
  const isList = peers.some(
    (row) => hasBlanks(row) && row.codes.filter(isBlankLike).length > 2 && !extendsRow(puzzle, row),
  );
  if (isList && whole.length > 0) {
    const rows = found.filter((row) => row === puzzle || isPeer(row));
    return { drafts: rows.map((row) => flatDraft(row, context)), columns };
  }
  const title = remarkOf(line, puzzle.ends[puzzle.ends.length - 1]);
  const second =
    peers[0] ??
    (isWhole
      ? found.find(
          (row) => row.starts[0] > puzzle.starts[0] && !hasBlanks(row) && row.codes.length > 40,
        )
      : undefined);
  if (second === undefined) {
    const field = columns ? fieldsOf(line, columns.delimiter)[columns.solution] : undefined;
    const solution = field && field[0] === field[1] ? fieldSlot(line, field, context) : undefined;
    return { drafts: [flatDraft(puzzle, context, { title, solution })], columns };
  }
  const drafts = [flatDraft(puzzle, context, { title, solution: slotOf(second) })];
  return { drafts, columns: columns ?? columnsShownBy(second) };
}

function columnsShownBy({ line, starts }: Row): Columns | null {
  const delimiter = /[,;\t]/.exec(line.plain)?.[0];
  if (delimiter === undefined) return null;
  const solution = fieldsOf(line, delimiter).findIndex(([start]) => start === starts[0]);
  return solution < 0
    ? null
    : { delimiter, puzzle: -1, solution, box: -1, title: -1, isNamed: false };
}

/** A few cells straight after a one-line grid, which can only be the remains of another. */
function fragmentIn(ahead: Lookahead, line: Line, context: Context): Row | null {
  const { previous } = context;
  const { words, kind } = surveyOf(line);
  if (!previous?.isFlat || !followsGrid(context, line.number) || kind !== 'cells') return null;
  if (words.codes.length !== 1) return null;
  const row = packedRow(line, words.starts[0], words.ends[0]);
  const { count, blanks, letters } = makeupOf(row);
  if (countBeyond(row, previous.size) > 0 || (letters > 0 && blanks === 0)) return null;
  const next = ahead.line(1);
  if (next === null) return !line.isEnded || (blanks > 0 && count > 4) ? row : null;
  const isRow =
    surveyOf(next).kind === 'cells' && Math.abs(next.plain.length - line.plain.length) <= 2;
  return blanks > 0 && blanks < count && count > 4 && !isRow ? row : null;
}

export function readRecord(ahead: Lookahead, line: Line, context: Context): Record | null {
  const { columns } = context;
  const { plain } = line;
  const { kind, longestWord, words, from } = surveyOf(line);
  const one = (row: Row, extra?: Partial<Draft>): Record => ({
    drafts: [flatDraft(row, context, extra)],
    columns,
  });
  if (kind === 'comment') {
    // A grid whose first cell has become a # is no comment.
    const isGrid = longestWord === 81 && words.ends[0] - words.starts[0] === 81;
    const row = isGrid ? packedRow(line, words.starts[0], words.ends[0]) : null;
    return row !== null && isGridLike(row, context) ? one(row) : null;
  }
  if (kind !== 'cells' && /^\s*<[a-z?]/i.test(plain)) {
    const drafts = markupRecord(line, context);
    return drafts.length > 0 ? { drafts, columns } : null;
  }
  const named =
    columns !== null && columns.puzzle >= 0 ? namedRecord(line, columns, context) : null;
  let record: Record | null = named && { drafts: [named], columns };
  if (record === null && plain.length >= LONG) {
    const found =
      longestWord >= LONG || kind === 'long' ? gridWords(line, [0, plain.length], context) : [];
    const isLongRow =
      found.length === 1 &&
      kind === 'cells' &&
      (statedSize(context) ?? context.layout?.size ?? 0) > 25;
    if (found.length > 0 && !isLongRow) record = plainRecord(line, found, context);
    else if (
      plain.length >= 41 &&
      plain.length < 4 * LONGEST_WORD &&
      (kind === 'long' || longestWord > 2 || plain.length >= 80)
    ) {
      const row = spreadRow(line, from, plain.length, context);
      if (row !== null) record = one(row);
    }
  }
  if (record !== null) {
    const peek = (draft: Draft): Draft =>
      draft.size > 9 ? { ...draft, peek: () => peekWords(ahead, draft.size ** 2) } : draft;
    return { ...record, drafts: record.drafts.map(peek) };
  }
  const small = smallGridIn(ahead, line, context);
  if (small !== null) {
    const { size, puzzle, solution } = small;
    const title = remarkOf(line, puzzle.starts[0]);
    return one(puzzle, { size, title, solution: solution && slotOf(solution) });
  }
  const fragment = fragmentIn(ahead, line, context);
  return fragment && one(fragment, { size: context.previous?.size });
}
