import { cellCount, gridAt, shapeKey, type Grid, type Shape } from '../../grid/index.js';
import {
  GridFlag,
  GridReader,
  type GridBatch,
  type GridEntry,
  type Span,
  type TextProblem,
} from '../../text/index.js';

/** A place in a text, counted from 0. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Names a grid so that it can be found again after an edit elsewhere. */
export interface GridRef {
  readonly index: number;
  readonly key: string;
}

export function readBatches(text: string): GridBatch[] {
  const reader = new GridReader();
  return [...reader.push(new TextEncoder().encode(text)), ...reader.end()];
}

/** The cell under a cursor, or else the one that ends at it. */
export function cellAt({ spans }: GridEntry, { line, column }: Position): number | null {
  const touches = (span: Span): boolean =>
    span.line === line && span.column <= column && column <= span.column + span.length;
  const cell = spans.findLastIndex(touches);
  return cell < 0 ? null : cell;
}

/** The first of `0 … count` at which a test that never turns false again is true. */
function firstWhere(count: number, test: (index: number) => boolean): number {
  let low = 0;
  for (let high = count; low < high;) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * The grids of one version of a text, by index. An editor reads the text anew after each edit, so
 * the grids stay packed, and only those that are asked for get an entry with its spans.
 */
export class GridDocument {
  readonly count: number;
  /** Problems that belong to no grid. */
  readonly problems: readonly TextProblem[];
  private readonly places: { batch: GridBatch; offset: number }[] = [];
  private readonly entries = new Map<number, GridEntry>();
  private allKeys: string[] | null = null;

  constructor(readonly text: string) {
    const batches = readBatches(text);
    for (const batch of batches) {
      for (let offset = 0; offset < batch.count; offset++) this.places.push({ batch, offset });
    }
    this.count = this.places.length;
    this.problems = batches.flatMap((batch) => batch.problems);
  }

  entry(index: number): GridEntry {
    const { batch, offset } = this.places[index];
    const entry = this.entries.get(index) ?? batch.entry(offset);
    this.entries.set(index, entry);
    return entry;
  }

  allEntries(): GridEntry[] {
    return this.places.map((_, index) => this.entry(index));
  }

  shape(index: number): Shape {
    return this.places[index].batch.shape;
  }

  /** `null` if the grid is malformed. */
  grid(index: number): Grid | null {
    const { batch, offset } = this.places[index];
    return this.isMalformed(index) ? null : gridAt(batch.shape, batch.cells, offset);
  }

  isMalformed(index: number): boolean {
    const { batch, offset } = this.places[index];
    return (batch.flags[offset] & GridFlag.malformed) !== 0;
  }

  /** Whether the grid's entry holds a problem. */
  hasTextProblem(index: number): boolean {
    const { batch, offset } = this.places[index];
    return batch.flags[offset] !== 0;
  }

  /** What the record's solution field holds, if anything. */
  statedSolution(index: number): Uint8Array | null {
    const { batch, offset } = this.places[index];
    const stated = batch.statedSolutions && gridAt(batch.shape, batch.statedSolutions, offset);
    return stated?.cells.some((digit) => digit !== 0) ? stated.cells : null;
  }

  firstLine(index: number): number {
    const { batch, offset } = this.places[index];
    return batch.lineOf(offset);
  }

  /** For each grid, a string that only grids of the same shape and cells share; '' if malformed. */
  get keys(): readonly string[] {
    if (this.allKeys) return this.allKeys;
    // Cells are bytes below 128, so one call turns a whole batch into characters.
    const decoder = new TextDecoder();
    let characters = '';
    return (this.allKeys = this.places.map(({ batch, offset }, index) => {
      if (offset === 0) characters = decoder.decode(batch.cells);
      if (this.isMalformed(index)) return '';
      const length = cellCount(batch.shape);
      return `${shapeKey(batch.shape)}:${characters.slice(offset * length, (offset + 1) * length)}`;
    }));
  }

  ref(index: number): GridRef {
    return { index, key: this.keys[index] };
  }

  /** The grid with the same content that is nearest to where it was. */
  find({ index, key }: GridRef): number | null {
    const after = this.keys.indexOf(key, index);
    const before = this.keys.lastIndexOf(key, index);
    if (after < 0 || before < 0) return after === before ? null : Math.max(after, before);
    return after - index <= index - before ? after : before;
  }

  /** The grids that have a part in these lines. */
  between(firstLine: number, lastLine: number): number[] {
    let start = firstWhere(this.count, (index) => this.firstLine(index) >= firstLine);
    if (start > 0 && this.entry(start - 1).lastLine >= firstLine) start--;
    const end = firstWhere(this.count, (index) => this.firstLine(index) > lastLine);
    return Array.from({ length: end - start }, (_, offset) => start + offset);
  }

  /** The grid on a line. Where several share the line, as in JSON, the column decides. */
  indexAt({ line, column }: Position): number | null {
    const onLine = this.between(line, line);
    const later = firstWhere(onLine.length, (place) => {
      const { spans, problems } = this.entry(onLine[place]);
      const start = spans[0] ?? problems[0].span;
      return start.line > line || (start.line === line && start.column > column);
    });
    return onLine[Math.max(0, later - 1)] ?? null;
  }

  /** The grid that a command means: the only one, or the one at or next to the cursor. */
  indexNear(position: Position): number | null {
    if (this.count === 1) return 0;
    const { line } = position;
    const below = this.between(line + 1, line + 1)[0];
    return this.indexAt(position) ?? below ?? this.between(line - 1, line - 1).at(-1) ?? null;
  }
}
