import { describe, expect, it } from 'vitest';
import { AMBIGUOUS, DUPLICATE, layout, MISTYPED, PUZZLE, sandbox, SOLUTION } from './support.js';

describe('sudoku solve', () => {
  it('changes only the blanks', () => {
    const text = (grid: string) =>
      `# Monday\r\n${grid}  easy\r\n\r\nGrid 2\r\n${layout(grid).replaceAll('\n', '\r\n')}`;
    expect(sandbox().run('solve', { input: text(PUZZLE) })).toEqual({
      code: 0,
      stdout: text(SOLUTION),
      stderr: '',
    });
  });

  it('leaves bad grids as they are, and solves the rest', () => {
    const lines = [PUZZLE, MISTYPED, PUZZLE.slice(1), DUPLICATE, PUZZLE];
    const { code, stdout, stderr } = sandbox().run('solve', { input: lines.join('\n') });
    expect(code).toBe(1);
    expect(stdout).toBe([SOLUTION, ...lines.slice(1, 4), SOLUTION].join('\n'));
    expect(stderr.match(/^-:\d+(?=:\d+: error)/gm)).toEqual(['-:2', '-:3', '-:4']);
  });

  it('warns of several solutions, unless any will do', () => {
    const { run } = sandbox({ 'in.txt': AMBIGUOUS });
    expect(run('solve in.txt')).toMatchObject({
      code: 0,
      stderr: 'in.txt:1:1: warning: the puzzle has several solutions\n',
    });
    expect(run('solve --any in.txt')).toMatchObject({ code: 0, stderr: '' });
  });

  it('fills files in place, in their own encoding', () => {
    const utf16 = (grid: string) => Buffer.from(`\ufeff数独\r\n${grid}\r\n`, 'utf16le');
    const box = sandbox({ 'a.txt': utf16(PUZZLE), 'b.txt': layout(PUZZLE) });
    expect(box.run('solve --write a.txt b.txt')).toEqual({ code: 0, stdout: '', stderr: '' });
    expect(box.bytes('a.txt')).toEqual(utf16(SOLUTION));
    expect(box.read('b.txt')).toBe(layout(SOLUTION));
  });

  it.each([
    '--write --format line in.txt',
    '--write --all in.txt',
    '--write -o x in.txt',
    '--write',
    '--any --all in.txt',
    '--format pdf in.txt',
    '--size 9 --box 2x4 in.txt',
    '--symbols 112 in.txt',
  ])('refuses %s', (args) => {
    const box = sandbox({ 'in.txt': PUZZLE });
    expect(box.run(`solve ${args}`)).toMatchObject({ code: 2, stdout: '' });
    expect(box.read('in.txt')).toBe(PUZZLE);
  });

  it('starts each file on a line of its own', () => {
    expect(sandbox({ a: PUZZLE, b: PUZZLE }).run('solve a b').stdout).toBe(
      `${SOLUTION}\n${SOLUTION}`,
    );
  });

  it.each([
    ['an encoding', Buffer.from(`\ufeff${PUZZLE}\n`, 'utf16le'), `${PUZZLE}\n`],
    ['a box', `# box: 3x2\n${layout('.'.repeat(36))}`, layout('.'.repeat(36))],
  ])('will not join files when %s of one would spoil the other', (_, a, b) => {
    const box = sandbox({ a, b, out: 'old' });
    expect(box.run('solve --any a b -o out')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('use --format'),
    });
    expect(box.read('out')).toBe('old');
  });

  it('fills an empty solution field and warns of a wrong one', () => {
    const wrong = SOLUTION[1] + SOLUTION[0] + SOLUTION.slice(2);
    const table = (first: string) => `puzzle,solution\n${PUZZLE},${first}\n${PUZZLE},${wrong}\n`;
    expect(sandbox().run('solve', { input: table('') })).toEqual({
      code: 0,
      stdout: table(SOLUTION),
      stderr:
        '-:3:83: warning: the stated solution does not solve this puzzle: it is wrong at r1c1 and r1c2\n',
    });
  });

  it('pairs puzzles with solutions in CSV', () => {
    const { stdout } = sandbox().run('solve --format csv', { input: layout(PUZZLE, MISTYPED) });
    expect(stdout).toBe(`puzzle,solution\n${PUZZLE},${SOLUTION}\n${MISTYPED},\n`);
  });

  it('lists every solution', () => {
    const { code, stdout } = sandbox().run('solve --all --format json', {
      input: layout('1...1....'),
    });
    expect(code).toBe(0);
    expect(JSON.parse(stdout).map((grid: number[][]) => grid.flat().join(''))).toEqual([
      '123312231',
      '132213321',
    ]);
  });

  it('falls back on the general engine without WebAssembly', () => {
    const { run } = sandbox({ 'in.txt': `${PUZZLE}\n`.repeat(200) });
    const [usual, jitless] = [[], ['--jitless']].map((nodeArgs) =>
      run('solve --stats in.txt', { nodeArgs }),
    );
    expect(usual.stderr).toContain('200 grids by the kernel');
    expect(jitless.stderr).toContain('200 grids by the general engine');
    expect([usual.stdout, jitless.stdout]).toEqual(Array(2).fill(`${SOLUTION}\n`.repeat(200)));
  });
});

describe('sudoku convert', () => {
  it.each(['line', 'grid', 'box', 'csv', 'json'])('reads back what it writes as %s', (format) => {
    const { run } = sandbox();
    const input = `${PUZZLE}\n${MISTYPED}\n`;
    const written = run(`convert --format ${format}`, { input });
    expect(written).toMatchObject({ code: 0, stderr: '' });
    expect(run('convert', { input: written.stdout })).toEqual({
      code: 0,
      stdout: input,
      stderr: '',
    });
  });

  it('reports duplicates and damage, and keeps the order', () => {
    const { code, stdout, stderr } = sandbox().run('convert', {
      input: [DUPLICATE, PUZZLE.slice(1), PUZZLE].join('\n'),
    });
    expect(code).toBe(1);
    expect(stdout).toBe(`${DUPLICATE}\n${'.'.repeat(81)}\n${PUZZLE}\n`);
    expect(stderr).toContain(
      '-:1:2: error: 5 appears twice in row 1 and box 1, at r1c1 and r1c2\n',
    );
  });

  it('keeps stated solutions in CSV, and will not replace a file by one without them', () => {
    const table = `puzzle,solution\n${PUZZLE},${SOLUTION}\n`;
    const box = sandbox({ 'in.txt': table });
    expect(box.run('convert in.txt -o out.csv').code).toBe(0);
    expect(box.run('convert in.txt -o in.txt').code).toBe(1);
    expect([box.read('out.csv'), box.read('in.txt')]).toEqual([table, table]);
  });
});
