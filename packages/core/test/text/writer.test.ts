import { expect, it } from 'vitest';
import { CLASSIC } from '../../src/grid/index.js';
import { GridWriter, writeGrids } from '../../src/text/index.js';
import { gridOf } from '../support/grids.js';
import { LARGE, OTHER, PUZZLE, SOLUTION, joinBytes, spaced, textOf } from './support.js';

const cellsOf = (...lines: string[]) => joinBytes(lines.map((line) => gridOf(line).cells));

it.each(['\n', '\r\n'] as const)('writes the assignment’s bytes with %j', (eol) => {
  const writer = new GridWriter('grid', { eol, bare: true });
  const parts = [
    writer.write(CLASSIC, cellsOf(PUZZLE, OTHER)),
    writer.write({ size: 9, box: null }, cellsOf(SOLUTION)),
    writer.end(),
  ];
  const expected = `${[PUZZLE, OTHER, SOLUTION].map(spaced).join('\n\n')}\n`;
  expect(textOf(joinBytes(parts))).toBe(expected.replaceAll('\n', eol));
});

it('aligns numbers above 9', () => {
  const lines = writeGrids([gridOf(LARGE)], 'grid')
    .trimEnd()
    .split('\n');
  expect(lines[0]).toMatch(/^ 1 {2}0 {2}0 {2}4 .* 16$/);
  expect(new Set(lines.map(({ length }) => length))).toEqual(new Set([47]));
});

it('writes a comment only where the text would read back otherwise', () => {
  const small = '1..43.....1.....';
  const eight = '.'.repeat(64);
  expect(writeGrids([gridOf(small), gridOf(PUZZLE)], 'line')).toBe(`${small}\n${PUZZLE}\n`);
  expect(writeGrids(Array(16).fill(gridOf(small)), 'line')).toMatch(/^# size: 4\n1/);
  expect(writeGrids([gridOf(eight, [2, 4]), gridOf(eight)], 'line')).toBe(
    `# box: 2x4\n${eight}\n# box: 4x2\n${eight}\n`,
  );
  expect(writeGrids([gridOf(eight, [2, 4])], 'box')).not.toContain('#');
});

it('leaves out a solution that is not complete', () => {
  const bytes = new GridWriter('csv').write(
    CLASSIC,
    cellsOf(PUZZLE, OTHER),
    cellsOf(SOLUTION, OTHER),
  );
  expect(textOf(bytes)).toBe(`puzzle,solution\n${PUZZLE},${SOLUTION}\n${OTHER},\n`);
});

it('names a box in valid CSV and JSON', () => {
  const grid = gridOf('1...............', null);
  expect(writeGrids([grid], 'csv')).toBe('puzzle,solution,box\n1...............,,none\n');
  const rows = [[1, 0, 0, 0], ...Array(3).fill([0, 0, 0, 0])];
  expect(JSON.parse(writeGrids([grid, gridOf('1...............')], 'json'))).toEqual([
    { box: null, grid: rows },
    rows,
  ]);
  expect(JSON.parse(writeGrids([], 'json'))).toEqual([]);
});
