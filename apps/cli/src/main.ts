import { fstatSync } from 'node:fs';
import { STDERR, STDIN, STDOUT, type Host, type Terminal } from './host.js';
import { run } from './program.js';

/** Set by the build. */
declare const VERSION: string;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const isWindows = process.platform === 'win32';

function terminal(fd: number): Terminal | null {
  // Touching process.stdout loads Node's streams, so rule out files and pipes first.
  if (fd > STDERR || (!isWindows && !fstatSync(fd).isCharacterDevice())) return null;
  const stream = fd === STDIN ? process.stdin : fd === STDOUT ? process.stdout : process.stderr;
  if (!stream.isTTY) return null;
  return {
    columns: ('columns' in stream && stream.columns) || 80,
    write: (data) => void stream.write(data),
  };
}

// A signal that has a listener waits for running code to yield, so listen only while needed.
function onAbort(cleanUp: () => void): () => void {
  const cancel = (): void => {
    for (const signal of SIGNALS) process.off(signal, abort);
    process.off('exit', cleanUp);
  };
  const abort = (signal: NodeJS.Signals): void => {
    cleanUp();
    cancel();
    process.kill(process.pid, isWindows ? 'SIGINT' : signal);
  };
  for (const signal of SIGNALS) process.on(signal, abort);
  process.on('exit', cleanUp);
  return cancel;
}

const host: Host = {
  version: VERSION,
  env: process.env,
  isWindows,
  pid: process.pid,
  programFolder: __dirname,
  now: () => process.uptime() * 1000,
  terminal,
  onAbort,
};

void run(process.argv.slice(2), host).then((code) => {
  // Exiting skips Node's teardown. All is written by now, except to a Windows console.
  if (isWindows) process.exitCode = code;
  else process.exit(code);
});
