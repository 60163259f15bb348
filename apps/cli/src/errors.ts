export const ExitCode = {
  done: 0,
  /** A grid is at fault or undecided, there is none, or a request cannot be met. */
  fault: 1,
  /** Wrong usage, or the system cannot open, read or write a file. */
  usage: 2,
} as const;

/** Ends the run with a message. */
export class CliError extends Error {
  constructor(
    message: string,
    readonly exitCode: number = ExitCode.usage,
    /** The file that the message is about, or the program. */
    readonly place: string = 'sudoku',
  ) {
    super(message);
  }
}

/** Ends the run quietly: whoever was reading the output has stopped. */
export class ClosedPipe extends Error {}

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EBUSY: 'another program is using it',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would pass the size limit',
  EISDIR: 'it is a folder',
  ELOOP: 'its symbolic links form a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of the path is not a folder',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

export function errorText(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Puts a system error in plain words. */
export function fileError(action: 'read' | 'write', name: string, error: unknown): Error {
  if (error instanceof CliError) return error;
  const code = errorCode(error) ?? '';
  // Windows reports a closed pipe as EOF.
  if (action === 'write' && ['EPIPE', 'EOF', 'ECONNRESET'].includes(code)) return new ClosedPipe();
  const cause = CAUSES[code] ?? errorText(error);
  return new CliError(`cannot ${action}: ${cause}`, ExitCode.usage, name);
}
