import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { PUZZLE, SOLUTION } from '../../apps/cli/test/support.js';
import { CHROMIUM_NEEDED, findChromium } from '../../scripts/programs.js';
import { root } from '../../scripts/workspace.js';
import { licenceIn, pack, PACKERS, run, temporaryFolder } from './support.js';

/** Solves with both engines. It compiles only if the types are there and are not `any`. */
const SOLVER = `
import { solve, solveBytes, type SolveResult } from '@sudoku-kit/core';

export function answer(line: string): string {
  const { verdict, solution }: SolveResult = solve(line);
  const { engine, solutions } = solveBytes(Uint8Array.from(line, (symbol) => Number(symbol) || 0));
  return [verdict, solution, engine, solutions.join('')].join(' ');
}

// @ts-expect-error A number is not a puzzle.
export const misuse = () => solve(123);
`;
const ANSWER = `unique ${SOLUTION} kernel ${SOLUTION}`;

/** A new project that holds `files` and has installed core. */
function project(tarball: string, files: Record<string, string>) {
  const folder = temporaryFolder();
  const all = { 'package.json': '{ "type": "module" }', 'solver.ts': SOLVER, ...files };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  run(folder, ['npm', 'install', '--no-audit', tarball]);
  return folder;
}

it.each(Object.entries(PACKERS))('core works in TypeScript from the tarball of %s', (_, packer) => {
  const compilerOptions = { strict: true, module: 'NodeNext', lib: ['ES2022'], types: [] };
  const folder = project(pack('packages/core', packer), {
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'main.js': `import { answer } from './solver.js'; console.log(answer('${PUZZLE}'));`,
  });
  run(folder, [process.execPath, join(root, 'node_modules/typescript/bin/tsc')]);
  expect(run(folder, [process.execPath, 'main.js']).stdout).toBe(`${ANSWER}\n`);

  const installed = join(folder, 'node_modules/@sudoku-kit/core');
  expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
  expect(licenceIn(installed)).toBe(licenceIn(root));
});

it('core solves a puzzle in a page', async () => {
  const folder = project(pack('packages/core'), {
    'index.html': '<input><button>Solve</button><output></output><script src="page.js"></script>',
    'main.js': `
      import { answer } from './solver.ts';
      const [input, button, output] = document.body.children;
      button.onclick = () => (output.value = answer(input.value));`,
  });
  await build({
    absWorkingDir: folder,
    entryPoints: ['main.js'],
    outfile: 'page.js',
    bundle: true,
  });

  const executablePath = findChromium();
  if (!executablePath) throw new Error(`This test needs ${CHROMIUM_NEEDED}.`);
  const browser = await chromium.launch({
    executablePath,
    args: ['--host-resolver-rules=MAP * ~NOTFOUND'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  await page.fill('input', PUZZLE);
  await page.click('button');
  expect({ errors, answer: await page.textContent('output') }).toEqual({
    errors: [],
    answer: ANSWER,
  });
});
