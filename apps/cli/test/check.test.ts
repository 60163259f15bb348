import { describe, expect, it } from 'vitest';
import {
  AMBIGUOUS,
  DUPLICATE,
  layout,
  MISTYPED,
  PUZZLE,
  recordsIn,
  sandbox,
  SOLUTION,
} from './support.js';

const MIXED = [PUZZLE, AMBIGUOUS, MISTYPED, DUPLICATE, PUZZLE.slice(1)].join('\n');
const SLIP = [...PUZZLE].findIndex((symbol, cell) => symbol !== MISTYPED[cell]);
const SLIP_NAME = `r${Math.floor(SLIP / 9) + 1}c${(SLIP % 9) + 1}`;

describe('sudoku check', () => {
  it('passes a unique puzzle in silence', () => {
    expect(sandbox({ 'in.txt': PUZZLE }).run('check in.txt')).toEqual({
      code: 0,
      stdout: 'in.txt:1: unique\n',
      stderr: '',
    });
  });

  it('gives each grid its verdict, and names the repair of a slip', () => {
    const { code, stdout, stderr } = sandbox().run('check', { input: MIXED });
    expect(code).toBe(1);
    expect(stdout).toBe('-:1: unique\n-:2: multiple\n-:3: none\n-:4: conflict\n-:5: malformed\n');
    expect(stderr).toMatch(
      /^-:2:1: error: the puzzle has several solutions: two of them differ at r\dc\d/m,
    );
    expect(stderr).toMatch(
      /^-:3:1: error: the puzzle has no solution: the givens .* cannot stand together$/m,
    );
    expect(stderr).toContain(`change ${SLIP_NAME} from ${MISTYPED[SLIP]} to ${PUZZLE[SLIP]}`);
  });

  it('gives the same as records', () => {
    const records = recordsIn(
      sandbox().run('check --json --repairs --count', { input: MIXED }).stdout,
    );
    expect(records[0]).toEqual({
      file: '-',
      line: 1,
      size: 9,
      box: [3, 3],
      puzzle: PUZZLE,
      verdict: 'unique',
      solution: SOLUTION,
      problems: [],
      count: 1,
      exact: true,
      repairs: [],
    });
    expect(records[1]).toMatchObject({
      verdict: 'multiple',
      solution: null,
      exact: true,
      problems: [{ code: 'several-solutions' }],
    });
    expect(records[1].repairs).toHaveLength(1);
    expect(records[2].problems[0].cells).toContain(SLIP_NAME);
    expect(records[2].repairs).toContainEqual([{ cell: SLIP_NAME, digit: Number(PUZZLE[SLIP]) }]);
    expect(records[3].problems).toEqual([
      {
        code: 'duplicate-digit',
        message: expect.any(String),
        line: 4,
        column: 2,
        cells: ['r1c1', 'r1c2'],
      },
    ]);
    expect(records[4]).toMatchObject({
      line: 5,
      verdict: 'malformed',
      puzzle: null,
      solution: null,
    });
  });

  it('counts the empty grids of order 3 and 5, and stops at a limit', () => {
    const { run } = sandbox({ 'in.txt': layout('.'.repeat(9), '.'.repeat(25)) });
    expect(run('check --count in.txt').stdout).toBe(
      'in.txt:1: multiple (12 solutions)\nin.txt:5: multiple (161,280 solutions)\n',
    );
    expect(recordsIn(run('check --json --count --limit 12 in.txt').stdout)).toMatchObject([
      { box: null, count: 12, exact: true },
      { count: 12, exact: false },
    ]);
  });

  it('shows 50 messages of a kind, and diagnoses no more without --repairs', () => {
    const { run } = sandbox({ 'in.txt': `${MISTYPED}\n`.repeat(60) });
    const diagnosed = (stdout: string) =>
      recordsIn(stdout).filter(({ problems }) => problems[0].cells.length > 0);
    const { stdout, stderr } = run('check --json in.txt');
    expect(stderr.match(/: error: /g)).toHaveLength(50);
    expect(stderr).toContain('10 more grids with the same error (no-solution)');
    expect(diagnosed(stdout)).toHaveLength(50);
    expect(diagnosed(run('check --json --repairs in.txt').stdout)).toHaveLength(60);
  });

  it('says how to raise the budget of an undecided grid', () => {
    const { run } = sandbox({ 'in.txt': layout('.'.repeat(36)) });
    expect(run('check --budget 1 in.txt')).toMatchObject({
      code: 1,
      stdout: 'in.txt:1: undecided\n',
      stderr: expect.stringContaining('--budget 600000000 or --budget unlimited'),
    });
    expect(run('check --budget unlimited in.txt').stdout).toBe('in.txt:1: multiple\n');
  });

  it('names every given to add, and says when the budget stopped a count', () => {
    const { stdout, stderr } = sandbox().run('check --repairs --count --budget 1e6', {
      input: '.'.repeat(81),
    });
    expect(stdout.match(/r\dc\d=\d/g)?.length).toBeGreaterThanOrEqual(17);
    expect(stderr).toContain('counting used up the budget');
  });

  it('looks for givens to add to only the first large grids', () => {
    const { run } = sandbox();
    const full = run('generate --full --size 18 --seed 1 --format line').stdout;
    const { stderr } = run('check', { input: full.replace(/[12]/g, '.').repeat(4) });
    expect(stderr.match(/two of them differ at/g)).toHaveLength(4);
    expect(stderr.match(/for exactly one solution, add/g)).toHaveLength(2);
    expect(stderr.match(/only sudoku check --repairs/g)).toHaveLength(1);
  });

  it('will not write its report over the puzzles', () => {
    const box = sandbox({ 'in.txt': PUZZLE });
    expect(box.run('check in.txt -o in.txt').code).toBe(2);
    expect(box.read('in.txt')).toBe(PUZZLE);
  });
});
