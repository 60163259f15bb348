import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError } from 'commander';

/** Another program to compare with, as a shell command line. */
export interface Peer {
  readonly name: string;
  readonly command: string;
}

export interface Run {
  readonly seconds: number;
  readonly stderr: string;
}

interface RunOptions {
  readonly stdin?: string;
  readonly stdout?: string;
  /** The exit codes that are no failure. */
  readonly codes?: readonly number[];
}

/** Gathers repeated `--peer NAME=COMMAND` options. */
export function collectPeer(text: string, peers: readonly Peer[] = []): Peer[] {
  const match = /^([^=]+)=(.+)$/.exec(text);
  if (!match) throw new InvalidArgumentError('Type NAME=COMMAND.');
  return [...peers, { name: match[1], command: match[2] }];
}

/** The command line of the built CLI. */
export function sudoku(...args: string[]): string[] {
  return [process.execPath, join(__dirname, '../../../apps/cli/dist/sudoku.cjs'), ...args];
}

export function timeCall(action: () => void): number {
  const start = performance.now();
  action();
  return (performance.now() - start) / 1000;
}

/** Times a whole process: a shell command line, or a program and its arguments. */
export function timeProcess(command: string | readonly string[], options: RunOptions = {}): Run {
  const { codes = [0] } = options;
  const stdin = options.stdin ? openSync(options.stdin, 'r') : 'ignore';
  const stdout = options.stdout ? openSync(options.stdout, 'w') : 'ignore';
  const [program, ...args] = typeof command === 'string' ? [command] : command;
  // Extra certificates add tens of milliseconds to every Node start, which would flatter a ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, args, {
    shell: typeof command === 'string',
    stdio: [stdin, stdout, 'pipe'],
    encoding: 'utf8',
    env,
  });
  const seconds = (performance.now() - start) / 1000;
  for (const fd of [stdin, stdout]) if (typeof fd === 'number') closeSync(fd);
  if (status === null || !codes.includes(status)) {
    throw new Error(`${[program, ...args].join(' ')} failed: ${error?.message ?? stderr}`);
  }
  return { seconds, stderr };
}

/**
 * Runs the contenders in turn for some rounds, so that all meet the same conditions, and gives
 * the best time of each.
 */
export function race(rounds: number, contenders: readonly (() => number)[]): number[] {
  const best = contenders.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    contenders.forEach((contender, at) => (best[at] = Math.min(best[at], contender())));
  }
  return best;
}

/** Lends `use` a way to name temporary files. */
export function withScratch<T>(use: (path: (name: string) => string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'sudoku-bench-'));
  try {
    return use((name) => join(folder, name));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
