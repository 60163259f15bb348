import type { CellDigit, Grid } from './grid.js';
import type { Shape } from './shape.js';
import type { Unit } from './units.js';

/** The default symbols; digit `d` is `SYMBOLS[d - 1]`. */
export const SYMBOLS = '123456789ABCDEFGHIJKLMNOPQRSTU';

/** How a message spells a digit, so that it matches the text that the user is looking at. */
export type DigitNamer = (digit: number) => string;

export function digitSymbol(digit: number): string {
  return digit === 0 ? '.' : SYMBOLS[digit - 1];
}

/** A cell as people name it, such as `r3c5`. */
export function cellName({ size }: Shape, cell: number): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/** Digits at cells, with the cells named. */
export function namedCells(
  shape: Shape,
  changes: readonly CellDigit[],
): { cell: string; digit: number }[] {
  return changes.map(({ cell, digit }) => ({ cell: cellName(shape, cell), digit }));
}

/** A unit as people name it, such as `row 3`. */
export function unitName({ kind, index }: Unit): string {
  return `${kind} ${index + 1}`;
}

/** Such as `9×9`. */
export function sizeName({ size }: Shape): string {
  return `${size}×${size}`;
}

/** A grid on one line: `.` for a blank, then `1`–`9` and letters. */
export function toLine({ cells }: Grid): string {
  let line = '';
  for (const digit of cells) line += digitSymbol(digit);
  return line;
}

/** Joins words as a sentence does: `a`, `a and b`, `a, b and c`. */
export function listWords(words: readonly string[], conjunction = 'and'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words[words.length - 1]}`;
}

/** A count with its noun: `1 grid`, `1,000 grids`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${groupThousands(count)} ${count === 1 ? noun : plural}`;
}

/** Written out because `toLocaleString` spends milliseconds on loading locale data. */
export function groupThousands(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
