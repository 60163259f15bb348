// Installs and builds the workspace with nothing but Node and npm. Each step is skipped while
// its inputs are unchanged, because going through npx, pnpm and turbo takes seconds.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = join(dirname(fileURLToPath(import.meta.url)), '..');

const STDERR = 2;
const NOT_AN_INPUT = /^(node_modules|dist|test|\..*)$|\.(generated\.ts|tgz|vsix)$/;

/** The folders of the workspace's packages, relative to the root. */
export function packageFolders() {
  return ['packages', 'apps']
    .flatMap((group) => readdirSync(join(root, group)).map((name) => `${group}/${name}`))
    .filter((folder) => existsSync(join(root, folder, 'package.json')));
}

/** Runs a script of an installed tool, such as `vitest/vitest.mjs`, and gives its exit code. */
export function runTool(script, args) {
  const path = join(root, 'node_modules', script);
  return spawnSync(process.execPath, [path, ...args], { cwd: root, stdio: 'inherit' }).status ?? 1;
}

/** Runs the pinned pnpm with its output on stderr, and exits if it fails. */
export function pnpm(args) {
  const { packageManager } = readManifest('.');
  const env = { ...process.env, npm_config_loglevel: 'warn', TURBO_TELEMETRY_DISABLED: '1' };
  const { status, error } = spawnSync('npx', ['--yes', packageManager, ...args], {
    cwd: root,
    env,
    stdio: ['ignore', STDERR, STDERR],
    shell: process.platform === 'win32',
  });
  if (status === 0) return;
  console.error(`"pnpm ${args.join(' ')}" failed${error ? `: ${error.message}` : ''}.`);
  process.exit(status ?? 1);
}

export function install() {
  const manifests = ['.', ...packageFolders()].map((folder) => `${folder}/package.json`);
  whenChanged('install', ['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...manifests], ['.'], true, () =>
    pnpm(['install', '--frozen-lockfile', '--config.confirm-modules-purge=false']),
  );
}

/** Installs, then builds the packages in `folders` and those that they depend on. */
export function build(folders = packageFolders()) {
  install();
  const { globalDependencies } = JSON.parse(readFileSync(join(root, 'turbo.json'), 'utf8'));
  const inputs = ['pnpm-lock.yaml', ...globalDependencies, ...packageFolders().flatMap(filesIn)];
  const isWhole = folders
    .filter((folder) => readManifest(folder).scripts?.build)
    .every((folder) => existsSync(join(root, folder, 'dist')));
  const filters = folders.map((folder) => `--filter=./${folder}`);
  whenChanged('build', inputs, folders, isWhole, () =>
    pnpm(['exec', 'turbo', 'run', 'build', '--output-logs=errors-only', ...filters]),
  );
}

function readManifest(folder) {
  return JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
}

function filesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => !NOT_AN_INPUT.test(entry.name))
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesIn(path) : [path];
    });
}

/** A step's stamp holds the digest of its inputs, and the folders that are done for that digest. */
function whenChanged(step, inputs, folders, isWhole, run) {
  const hash = createHash('sha256');
  for (const path of inputs) hash.update(path).update(readFileSync(join(root, path)));
  const digest = hash.digest('hex');
  const stamp = join(root, 'node_modules', `.${step}-stamp`);
  const [oldDigest, ...oldFolders] = existsSync(stamp)
    ? readFileSync(stamp, 'utf8').split('\n')
    : [];
  const done = isWhole && oldDigest === digest ? oldFolders : [];
  if (folders.every((folder) => done.includes(folder))) return;
  // A step that fails halfway has spoilt what was there.
  rmSync(stamp, { force: true });
  run();
  writeFileSync(stamp, [digest, ...new Set([...done, ...folders])].join('\n'));
}
