import { CLASSIC, givenCount, gridAt, toLine } from '@sudoku-kit/core/grid';
import { solveGrid } from '@sudoku-kit/core/solve';
import { expect, it } from 'vitest';
import { gridOf } from '../../core/test/support/grids.js';
import { checkSolutions } from '../src/answers.js';
import { drawChart } from '../src/chart.js';
import { decodeModel, encodeCnf } from '../src/cnf.js';
import { blankedGrids, generatedSet, permuted } from '../src/sets.js';

const puzzle = gridAt(CLASSIC, generatedSet(1).puzzles, 0);
const { solution } = solveGrid(puzzle);

it('permutes a puzzle into others that are as good', () => {
  const copies = permuted(puzzle.cells, 20);
  const grids = Array.from({ length: 20 }, (_, index) => gridAt(CLASSIC, copies, index));
  expect(new Set(grids.map(toLine)).size).toBe(20);
  for (const grid of grids)
    expect([givenCount(grid), solveGrid(grid).verdict]).toEqual([givenCount(puzzle), 'unique']);
});

it('clears as many cells as asked', () => {
  expect(givenCount({ shape: CLASSIC, cells: blankedGrids(solution.cells, 30, 30) })).toBe(51);
});

it('accepts only a true solution for every puzzle', () => {
  expect(() => checkSolutions('it', puzzle.cells, solution.cells)).not.toThrow();
  expect(() => checkSolutions('it', puzzle.cells, puzzle.cells)).toThrow('puzzle 1');
  expect(() => checkSolutions('it', puzzle.cells, new Uint8Array())).toThrow('puzzle 1');
});

it('encodes a grid so that exactly its other solutions satisfy it', () => {
  const grid = gridOf('1...1....');
  const clauses = encodeCnf(grid, gridOf('123312231').cells).trim().split('\n').slice(1);
  const trueVariables = (line: string) =>
    Array.from(line, (digit, cell) => cell * 3 + Number(digit));
  const satisfies = (line: string) =>
    clauses.every((clause) =>
      clause
        .split(' ')
        .slice(0, -1)
        .map(Number)
        .some((literal) => trueVariables(line).includes(Math.abs(literal)) === literal > 0),
    );
  expect(['132213321', '123312231', '123231312', '111111111'].map(satisfies)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(
    decodeModel(grid, `s SATISFIABLE\nv ${trueVariables('132213321').join(' ')} -2 0\n`),
  ).toEqual(gridOf('132213321').cells);
});

it('keeps names as text in the chart', () => {
  expect(drawChart([{ set: 'a<b', solver: 'c&d', seconds: 0.001 }])).toMatch(
    /a&#60;b[^]*c&#38;d[^]*>1,000</,
  );
});
