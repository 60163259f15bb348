import { toLine, type Grid } from '@sudoku-kit/core/grid';
import { printable } from '../io/style.js';
import type { PortableEntry } from '../workers/tasks.js';
import type { SliceVerdict } from './judge.js';
import { gridOf, type Slice } from './slices.js';

/** A line of `--json` output: the fields that every record has, then `rest`. */
export function recordLine(
  slice: Slice,
  index: number,
  verdict: SliceVerdict,
  rest: object,
): string {
  const { size, box } = slice.batch.shape;
  const puzzle = verdict === 'malformed' ? null : toLine(gridOf(slice, index));
  const line = slice.batch.lineOf(index) + 1;
  return `${JSON.stringify({ file: slice.file, line, size, box, puzzle, verdict, ...rest })}\n`;
}

/** A line of output for people: `file:line: text`. */
export function resultLine({ file, batch }: Slice, index: number, text: string): string {
  return `${printable(file)}:${batch.lineOf(index) + 1}: ${text}\n`;
}

/** A copy of a grid for another thread: a view would take its whole batch along. */
export function portableGrid(slice: Slice, index: number): Grid {
  const { shape, cells } = gridOf(slice, index);
  return { shape, cells: cells.slice() };
}

export function portableEntry(slice: Slice, index: number): PortableEntry {
  const { shape, nameDigit, isBoxStated } = slice.batch.entry(index);
  return {
    grid: portableGrid(slice, index),
    symbols: Array.from({ length: shape.size }, (_, offset) => nameDigit(offset + 1)),
    isBoxStated,
  };
}
