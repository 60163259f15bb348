import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pdfPlugin } from '@sudoku-kit/pdf/bundle';
import { build } from 'esbuild';
import { thirdPartyNotices } from '../../../scripts/notices.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/**
 * Commander loads child_process for a feature that we do not use, and with it most of Node's
 * networking. Loading it on first use keeps that out of every start.
 */
const lazyChildProcess = {
  name: 'lazy-child-process',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, namespace }) =>
      namespace === 'lazy' ? { path, external: true } : { path, namespace: 'lazy' },
    );
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => require('${path}')[name] });`,
    }));
  },
};

/** Leaves the import of the drawing code to run time, so that other commands never parse it. */
const separateDrawing = {
  name: 'separate-drawing',
  setup(bundler) {
    bundler.onResolve({ filter: /\/printing\/drawing\.js$/ }, () => ({
      path: './drawing.cjs',
      external: true,
    }));
  },
};

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    sudoku: 'src/launch.ts',
    main: 'src/main.ts',
    worker: 'src/workers/worker.ts',
    drawing: 'src/printing/drawing.ts',
  },
  outdir: 'dist',
  // CommonJS, because starting Node's ES module loader takes longer than solving a puzzle.
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  supported: { 'dynamic-import': false },
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  conditions: ['sudoku-kit-source'],
  define: { VERSION: JSON.stringify(version) },
  plugins: [lazyChildProcess, separateDrawing, pdfPlugin],
  metafile: true,
  logLevel: 'warning',
});
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices([metafile]));
chmodSync('dist/sudoku.cjs', 0o755);

// esbuild leaves characters beyond ASCII in regular expressions; one of them would double the size
// of the whole source in memory.
const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
const main = readFileSync('dist/main.cjs', 'utf8').replace(/[\u0080-\uffff]/g, escape);
writeFileSync('dist/main.cjs', `(function (require, __dirname) {${main}})`);

// Each run adds to the saved bytecode, so these are the jobs that start fastest.
const sudoku = (args, input) =>
  execFileSync(process.execPath, ['scripts/save-bytecode.js', ...args.split(' ')], {
    input,
    stdio: 'pipe',
  });
const sample = 'dist/sample.txt';
sudoku(`-c 1 -o ${sample}`);
const puzzle = readFileSync(sample, 'utf8').replaceAll('1', '0');
for (const format of ['line', 'grid', 'box']) {
  sudoku(`convert --format ${format} -o ${sample}`, puzzle);
  sudoku(`solve ${sample}`);
}
for (const command of ['check', '-o - -s']) sudoku(`${command} ${sample}`);
rmSync(sample);
