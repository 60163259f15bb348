import { MAX_SIZE, parseBox, type Box } from '../grid/index.js';
import { EMPTY, JUNK, numberValue, type Row } from './cell-codes.js';
import { isSolutionName, isTitleName, puzzleNameRank } from './columns.js';
import type { Context } from './context.js';
import type { Draft, SolutionSlot } from './draft.js';
import { JsonScanner, OPEN_ARRAY, OPEN_OBJECT, type Token } from './json-scanner.js';
import {
  gridOfRows,
  isFlatGrid,
  jsonFlatDraft,
  rowOfString,
  rowOfValues,
  smallOrderOf,
} from './json-values.js';
import { MAX_LINE_BYTES, MAX_NESTING, type Span, type TextProblem } from './model.js';
import { error } from './problem.js';
import { packedRow } from './row-builder.js';
import type { Mark, Source } from './source.js';
import { LONG } from './survey.js';

/** What the reader of JSON needs from its owner. */
export interface JsonSink {
  context(): Context;
  addDraft(draft: Draft, start: Mark): void;
  addProblem(problem: TextProblem): void;
  refuse(reason: 'line-too-long' | 'nested-too-deep', span: Span): void;
}

/** An array or object that is open. */
interface Frame {
  readonly opening: Token;
  /** The key that it stands under, or that its array does. */
  readonly name: string;
  /** Whether it lists the solutions of puzzles that were read. */
  readonly isMuted: boolean;
  /** The plain values and the rows of an array; `isSpilled` once they are too many for a grid. */
  values: Token[];
  rows: Row[];
  isSpilled: boolean;
  fault: TextProblem | null;
  /** In an object: the last key, and what waits for the fields that may still come. */
  key: string | null;
  isValueNext: boolean;
  hasGrids: boolean;
  puzzle?: Draft;
  solution?: SolutionSlot;
  box?: Box | null;
  title?: string;
  cell?: Token;
  missing?: Token;
  size?: number;
}

const MOST_VALUES = 1000;
const MOST_ROWS = 2 * MAX_SIZE;
const MOST_KEY = 40;

function spanOf({ line, start, end }: Token): Span {
  return line.span(start, end);
}

function textOf({ line, start, end }: Token): string {
  return line.text.slice(start, end);
}

function markOf({ line, start }: Pick<Token, 'line' | 'start'>): Mark {
  return { place: line.byteAt(start), line: line.number, lineStart: line.lineStart };
}

function rowMark(row: Row): Mark {
  return markOf({ line: row.line, start: row.starts[0] ?? 0 });
}

/**
 * Finds the grids in one JSON value, at any depth: arrays of rows, flat arrays and strings. A grid
 * in an object takes its solution, box and name from that object's other fields.
 */
export class JsonReader {
  private readonly scanner: JsonScanner;
  private readonly frames: Frame[] = [];
  private isLineBroken = false;

  constructor(
    private readonly source: Source,
    private readonly sink: JsonSink,
  ) {
    this.scanner = new JsonScanner(source);
  }

  get lineStart(): number {
    return this.scanner.lineStart;
  }

  /** The first byte that a grid yet to be reported may hold. */
  get firstHeld(): Mark {
    const { position, lineNumber } = this.source;
    let first = { place: position, line: lineNumber, lineStart: this.lineStart };
    for (const { values, rows, puzzle, solution, cell, missing } of this.frames) {
      const marks = [values[0], solution, cell, missing].map((token) => token && markOf(token));
      for (const mark of [
        ...marks,
        rows[0] && rowMark(rows[0]),
        puzzle && rowMark(puzzle.rows[0]),
      ]) {
        if (mark && mark.place < first.place) first = mark;
      }
    }
    return first;
  }

  /** Reads as far as the input goes. True when the value, and the line it ends on, are over. */
  read(): boolean {
    for (;;) {
      const token = this.scanner.next();
      if (token === null) return this.halt();
      const frame = this.frames.at(-1);
      if (token.kind === 'newline') {
        if (frame === undefined) return true;
        this.isLineBroken = this.scanner.isUnclosed || frame.opening.code === OPEN_OBJECT;
      } else if (token.kind === 'open') {
        this.open(token);
        if (this.frames.length > MAX_NESTING) {
          this.sink.refuse('nested-too-deep', spanOf(token));
          return true;
        }
      } else if (frame === undefined) {
        if (token.kind === 'string') this.addLoose(token);
      } else if (token.kind === 'close') this.closeTo(token);
      else if (token.kind === 'colon') frame.isValueNext = true;
      else this.addValue(frame, token);
    }
  }

  private halt(): boolean {
    const { stop, here } = this.scanner;
    if (stop === 'too-long') this.sink.refuse('line-too-long', spanOf(here));
    else if (stop === 'ended') this.closeAll(here, 'the input ends before this bracket is closed');
    return stop !== 'starved';
  }

  /** Says that a bracket is open, unless a grid that it cuts off has said so. */
  private closeAll(here: Token, message: string): void {
    const opening = this.frames[0]?.opening;
    if (opening === undefined) return;
    const before = this.sink.context().previous;
    while (this.frames.length > 0) this.close(here, true);
    const { previous } = this.sink.context();
    if (previous === before || previous?.isClean) {
      this.sink.addProblem(error('bad-json', `the JSON is cut off: ${message}`, spanOf(opening)));
    }
  }

  private open(token: Token): void {
    const root = this.frames[0]?.opening;
    const isNextRecord =
      token.code === OPEN_OBJECT &&
      root?.code === OPEN_OBJECT &&
      this.isLineBroken &&
      spanOf(token).column === 0 &&
      token.line.number === root.line.number + 1 &&
      spanOf(root).column === 0;
    if (isNextRecord) this.closeAll(token, 'its line ends before this bracket is closed');
    let parent = this.frames.at(-1);
    const grid = this.frames.at(-2);
    const isRow =
      parent !== undefined &&
      parent.values.length >= 3 &&
      parent.values.length <= MOST_VALUES &&
      parent.values.every(({ code }) => code !== JUNK);
    if (token.code === OPEN_ARRAY && isRow && grid?.opening.code === OPEN_ARRAY) {
      this.sink.addProblem(
        error('bad-json', 'a "]" is missing before this bracket', spanOf(token)),
      );
      this.close(token, false);
      parent = grid;
    }
    const isInObject = parent?.opening.code === OPEN_OBJECT;
    const name = (isInObject ? parent?.key : parent?.name) ?? '';
    const isMuted =
      parent !== undefined &&
      (parent.isMuted ||
        (isInObject && parent.hasGrids && isSolutionName(name)) ||
        /^(?:steps|repairs|moves|history|candidates|notes|cages|regions)$/.test(name));
    this.frames.push({
      opening: token,
      name,
      isMuted,
      values: [],
      rows: [],
      isSpilled: false,
      fault: null,
      key: null,
      isValueNext: false,
      hasGrids: false,
    });
  }

  private closeTo(token: Token): void {
    const depth = this.frames.findLastIndex(({ opening }) => opening.code === token.code);
    // A stray "]" must not close the object that the grid is in.
    if (token.code === OPEN_ARRAY && depth !== this.frames.length - 1) return;
    while (depth >= 0 && this.frames.length > depth) this.close(token, false);
  }

  private close(closing: Token, isCutOff: boolean): void {
    const frame = this.frames[this.frames.length - 1];
    if (frame.opening.code === OPEN_OBJECT) this.release(frame);
    this.frames.pop();
    const parent = this.frames.at(-1);
    if (frame.opening.code === OPEN_ARRAY) this.closeArray(frame, parent, closing, isCutOff);
    else if (frame.cell && !frame.hasGrids && parent?.opening.code === OPEN_ARRAY)
      this.addValue(parent, frame.cell);
    if (parent !== undefined) {
      parent.isValueNext = false;
      parent.hasGrids ||= frame.hasGrids;
    }
  }

  private closeArray(
    frame: Frame,
    parent: Frame | undefined,
    closing: Token,
    isCutOff: boolean,
  ): void {
    const context = this.sink.context();
    const { opening, values, rows } = frame;
    const isField = parent?.opening.code === OPEN_OBJECT;
    if (rows.length > 0) {
      const small = smallOrderOf(rows, context);
      if (small > 0 || frame.isSpilled) return this.spill(frame, small);
      const lines: [number, number] = [opening.line.number, closing.line.number];
      const draft = gridOfRows(rows, lines, isCutOff, context);
      if (draft !== null)
        this.addGrid(frame, parent, { ...draft, problems: frame.fault ? [frame.fault] : [] });
      else if (rows.length > MAX_SIZE && rows.every(({ codes }) => codes.length === rows.length)) {
        const message = `this looks like a grid of order ${rows.length}, but the largest order is ${MAX_SIZE}`;
        this.sink.addProblem(error('order-too-large', message, spanOf(opening)));
      }
      return;
    }
    if (frame.isSpilled || frame.hasGrids) return;
    if (isField && frame.name === 'box' && values.length === 2) {
      parent.box = [numberValue(values[0].code), numberValue(values[1].code)];
    } else if (
      isField &&
      values.length === 0 &&
      isSolutionName(frame.name) &&
      opening.line === closing.line &&
      !isCutOff
    ) {
      parent.solution = {
        line: opening.line,
        start: opening.start,
        end: closing.end,
        rows: [],
        value: 'array',
      };
    } else {
      const row = rowOfValues(values, opening);
      const isInGrid =
        parent?.opening.code === OPEN_ARRAY && (values.length < LONG + 4 || parent.rows.length > 0);
      const isNamed = isField && (puzzleNameRank(frame.name) > 0 || isSolutionName(frame.name));
      const isCutGrid = isCutOff && context.previous?.isFlat === true && values.length > 0;
      if (isInGrid && !isCutGrid) this.addRow(parent, row);
      else if (isFlatGrid(row, isNamed, context) || isCutGrid) {
        const draft = jsonFlatDraft(row, context);
        this.addGrid(frame, parent, {
          ...draft,
          isCutOff: isCutOff && values.length < draft.size ** 2,
        });
      }
    }
  }

  private addValue(frame: Frame, token: Token): void {
    if (frame.opening.code === OPEN_OBJECT) {
      if (frame.isValueNext) this.addField(frame, frame.key ?? '', token);
      else frame.key = textOf(token).slice(0, MOST_KEY);
      frame.isValueNext = false;
      return;
    }
    const context = this.sink.context();
    const row = token.kind === 'string' && token.code === JUNK ? rowOfString(token, context) : null;
    if (row !== null && (row.codes.length >= LONG || frame.hasGrids)) {
      if (isFlatGrid(row, frame.hasGrids, context)) this.emit(frame, this.stringDraft(row));
    } else if (row !== null && frame.values.length < 2) {
      this.addRow(frame, row);
    } else if (frame.rows.length > 0 && frame.rows[0].tokens && token.code !== JUNK) {
      this.sink.addProblem(error('bad-json', 'a "[" is missing before this value', spanOf(token)));
      this.open({ ...token, kind: 'open', code: OPEN_ARRAY });
      this.addValue(this.frames[this.frames.length - 1], token);
    } else if (!frame.isSpilled && !frame.hasGrids) {
      frame.values.push(token);
      if (frame.values.length > MOST_VALUES) [frame.values, frame.isSpilled] = [[], true];
    }
  }

  private addRow(frame: Frame, row: Row): void {
    if (row.codes.length === 0 && frame.rows.length === 0) return;
    frame.rows.push(row);
    if (frame.rows.length > MOST_ROWS)
      this.spill(frame, smallOrderOf(frame.rows, this.sink.context()));
  }

  /** Lets go of rows that are small grids of this order each, or other data. */
  private spill(frame: Frame, order: number): void {
    const { previous } = this.sink.context();
    const size = order || (frame.hasGrids && previous?.isFlat ? previous.size : 0);
    for (const row of size > 0 ? frame.rows : []) {
      this.emit(frame, { ...jsonFlatDraft(row, this.sink.context()), size });
    }
    [frame.rows, frame.isSpilled] = [[], true];
  }

  private stringDraft(row: Row): Draft {
    const draft = jsonFlatDraft(row, this.sink.context());
    const isCutOff =
      this.scanner.isUnclosed && this.source.isEnded && this.source.position === this.source.end;
    return { ...draft, isCutOff: isCutOff && row.codes.length < draft.size ** 2 };
  }

  /** A string after the value has ended, as when a stray bracket has closed it too soon. */
  private addLoose(token: Token): void {
    const row = rowOfString(token, this.sink.context());
    if (row === null || row.codes.length < LONG || !isFlatGrid(row, false, this.sink.context()))
      return;
    const draft = this.stringDraft(row);
    this.sink.addDraft(draft, rowMark(row));
  }

  private addField(frame: Frame, key: string, token: Token): void {
    const context = this.sink.context();
    const isString = token.kind === 'string';
    const { line, start, end, code } = token;
    if (key === 'box') frame.box = code === EMPTY && !isString ? null : parseBox(textOf(token));
    else if (key === 'size') frame.size = numberValue(code);
    else if (isTitleName(key) && isString) frame.title = textOf(token).slice(0, 80);
    else if (key === 'verdict' && textOf(token) === 'malformed') frame.missing = token;
    else if (isSolutionName(key) && code === EMPTY) {
      frame.solution = { line, start, end, rows: [], value: isString ? undefined : 'string' };
    } else if (code !== JUNK) {
      if (/^(?:value|val|digit|number)$/.test(key) && frame.isValueNext) frame.cell = token;
    } else if (isString) {
      const row = rowOfString(token, context);
      const isNamed = puzzleNameRank(key) > 0 || isSolutionName(key);
      if (
        row !== null &&
        (isNamed || row.codes.length >= LONG) &&
        isFlatGrid(row, isNamed, context)
      ) {
        this.hold(frame, key, this.stringDraft(row));
      }
    }
    if (this.source.position - this.firstHeldOf(frame) > MAX_LINE_BYTES) this.release(frame);
  }

  private firstHeldOf({ puzzle, solution }: Frame): number {
    return puzzle ? rowMark(puzzle.rows[0]).place : (solution?.line.start ?? Infinity);
  }

  private addGrid(frame: Frame, parent: Frame | undefined, draft: Draft): void {
    if (parent?.opening.code === OPEN_OBJECT) this.hold(parent, frame.name, draft);
    else this.emit(frame, draft);
  }

  /** Keeps an object's grid until its other fields have come. */
  private hold(frame: Frame, key: string, draft: Draft): void {
    if (isSolutionName(key)) {
      const [row] = draft.rows;
      const line = row.tokens?.[0] ?? row.line;
      const start = row.starts[0] ?? 0;
      const end = row.tokens || !draft.isFlat ? (row.ends[0] ?? 0) : row.ends[row.ends.length - 1];
      frame.solution = { line, start, end, rows: draft.rows };
      this.solutions.set(frame.solution, draft);
      return;
    }
    if (frame.puzzle !== undefined) this.release(frame);
    frame.puzzle = draft;
  }

  private readonly solutions = new WeakMap<SolutionSlot, Draft>();

  private release(frame: Frame): void {
    const { puzzle, solution, missing, title } = frame;
    [frame.puzzle, frame.solution, frame.missing] = [undefined, undefined, undefined];
    const alone = solution && !frame.hasGrids ? this.solutions.get(solution) : undefined;
    if (puzzle !== undefined) {
      const isArray =
        solution?.value !== undefined && (puzzle.rows[0].tokens !== null || !puzzle.isFlat);
      const slot = isArray ? { ...solution, value: 'array' as const } : solution;
      this.emit(frame, { ...puzzle, solution: slot, title });
    } else if (missing !== undefined) {
      const problem = error(
        'wrong-length',
        'this record has no puzzle, because its grid was malformed',
        spanOf(missing),
      );
      const size =
        frame.size !== undefined && frame.size >= 3 && frame.size <= MAX_SIZE ? frame.size : 9;
      const draft = jsonFlatDraft(packedRow(missing.line, 0, 0), this.sink.context());
      this.emit(frame, { ...draft, size, problems: [problem] });
    } else if (alone !== undefined) {
      this.emit(frame, { ...alone, title });
    }
  }

  private emit(frame: Frame, draft: Draft): void {
    if (frame.isMuted) return;
    // Grids are reported in the order of the text, so those that outer objects hold go first.
    for (const outer of this.frames) {
      if (outer === frame) break;
      if (outer.puzzle !== undefined) this.release(outer);
      [outer.values, outer.rows, outer.solution, outer.cell] = [[], [], undefined, undefined];
    }
    frame.hasGrids = true;
    const ownBox = [...this.frames, frame].findLast(({ box }) => box !== undefined)?.box;
    const start = rowMark(draft.rows[0]);
    const field = draft.solution && markOf(draft.solution);
    this.sink.addDraft({ ...draft, ownBox }, field && field.place < start.place ? field : start);
  }
}
