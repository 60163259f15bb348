import type { DigitNamer, Grid } from '@sudoku-kit/core/grid';
import type { Span } from '@sudoku-kit/core/text';
import { printable, type Painter, type Style } from './style.js';

export interface Marks {
  readonly cells: readonly number[];
  readonly style: Style;
}

/** Draws a grid with numbered rows and columns. Marked cells get brackets as well as colour. */
export function drawGrid(grid: Grid, nameDigit: DigitNamer, marks: Marks, paint: Painter): string {
  const { size } = grid.shape;
  const [boxRows, boxColumns] = grid.shape.box ?? [size, size];
  const width = String(size).length;
  const marked = new Set(marks.cells);
  const margin = ' '.repeat(width + 3);

  const across = (draw: (column: number) => string, between: string): string =>
    Array.from({ length: size }, (_, column) =>
      column > 0 && column % boxColumns === 0 ? between + draw(column) : draw(column),
    ).join('');
  const rule = ([left, middle, right]: string): string =>
    margin + paint('dim', left + across(() => '─'.repeat(width + 2), middle) + right);
  const drawCell = (cell: number): string => {
    const digit = grid.cells[cell];
    const text = (digit === 0 ? '.' : nameDigit(digit)).padStart(width);
    return marked.has(cell) ? paint(marks.style, `[${text}]`) : ` ${text} `;
  };

  const wall = paint('dim', '│');
  const numbers = across((column) => ` ${String(column + 1).padStart(width)} `, ' ');
  const lines = [`${margin} ${paint('dim', numbers.trimEnd())}`];
  for (let row = 0; row < size; row++) {
    if (row % boxRows === 0) lines.push(rule(row === 0 ? '┌┬┐' : '├┼┤'));
    const label = paint('dim', String(row + 1).padStart(width + 2));
    lines.push(`${label} ${wall}${across((column) => drawCell(row * size + column), wall)}${wall}`);
  }
  return `${[...lines, rule('└┴┘')].join('\n')}\n`;
}

const CONTEXT_BEFORE = 50;
const EXCERPT_LENGTH = 90;

/** Quotes a line of the input, with carets under a span of it. */
export function drawExcerpt(line: string, { column, length }: Span, paint: Painter): string {
  const start = line.length > EXCERPT_LENGTH ? Math.max(0, column - CONTEXT_BEFORE) : 0;
  const text = printable(line.slice(start, start + EXCERPT_LENGTH)).replaceAll('\t', ' ');
  const from = column - start;
  const indent = ' '.repeat(displayWidth(text.slice(0, from)));
  const carets = '^'.repeat(Math.max(1, displayWidth(text.slice(from, from + length))));
  return `    ${text}\n    ${indent}${paint('red', carets)}\n`;
}

/** Chinese, Japanese, Korean and full-width characters take two columns. */
function displayWidth(text: string): number {
  return text.replace(/[\u2e80-\ud7a3\uff01-\uff60]/g, '  ').length;
}
