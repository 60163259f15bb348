import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { CLASSIC } from '../../../src/grid/index.js';
import { solveBatch } from '../../../src/solve/index.js';
import { anyPuzzle, batchOf, fixedSample } from './batches.js';

const puzzles = batchOf(fixedSample(anyPuzzle(), 50));

const { text: bundle } = buildSync({
  entryPoints: [fileURLToPath(new URL('../../../src/solve/batch/index.ts', import.meta.url))],
  bundle: true,
  globalName: 'batch',
  write: false,
}).outputFiles[0];

const solving = `${bundle}
  const { engine, verdicts } = batch.solveBatch(${JSON.stringify(CLASSIC)}, Uint8Array.of(${puzzles}));
  JSON.stringify({ engine, verdicts: [...verdicts] });`;

/** A context with this option refuses to compile just as a page with a strict policy does. */
const underPolicy = `require('node:vm').runInNewContext(
  ${JSON.stringify(solving)}, {}, { contextCodeGeneration: { wasm: false } })`;

const withoutSimd = `WebAssembly.Module = function () {
  throw new WebAssembly.CompileError('invalid value type 0x7b');
};
${solving}`;

test.each([
  ['as it is', [], solving, 'kernel'],
  ['without WebAssembly', ['--jitless'], solving, 'general'],
  ['under a content security policy', [], underPolicy, 'general'],
  ['without SIMD', [], withoutSimd, 'general'],
])('Node %s gives the same verdicts', (_name, flags, input, engine) => {
  const { stdout } = spawnSync(process.execPath, [...flags, '--print'], {
    input,
    encoding: 'utf8',
  });
  expect(JSON.parse(stdout)).toEqual({
    engine,
    verdicts: [...solveBatch(CLASSIC, puzzles).verdicts],
  });
});
