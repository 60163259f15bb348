import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { root } from '../../scripts/workspace.js';

const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

export const PACKERS = { npm: ['npm'], pnpm: ['npx', '--yes', packageManager] };

/** A user's shell has none of the variables that `npm run` sets for this suite. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^npm_(package_|lifecycle_|config_(loglevel|(global_|local_)?prefix|user_agent)$)/.test(
        name,
      ),
  ),
);

/** Runs a program, and throws with its output if it fails. */
export function run(cwd: string, [program, ...args]: string[], input = '') {
  const options = { cwd, env, input, encoding: 'utf8', maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  if (status === 0) return { stdout, stderr };
  throw new Error(`${program} ${args.join(' ')} failed:\n${error ?? stdout + stderr}`);
}

/** A folder outside the checkout, which lasts as long as the test. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sudoku install '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Packs a package of the workspace, and gives the path of the tarball. */
export function pack(folder: string, packer = PACKERS.npm) {
  const destination = temporaryFolder();
  run(join(root, folder), [...packer, 'pack', '--pack-destination', destination]);
  return join(destination, readdirSync(destination)[0]);
}

export function licenceIn(folder: string) {
  return readFileSync(join(folder, 'LICENSE'), 'utf8');
}
