import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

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

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: { sudoku: 'src/main.ts', worker: 'src/workers/worker.ts' },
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
  plugins: [lazyChildProcess],
  logLevel: 'warning',
});
chmodSync('dist/sudoku.cjs', 0o755);
