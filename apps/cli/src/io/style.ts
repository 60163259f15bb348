import type { Host } from '../host.js';

const CODES = { bold: '1', dim: '2', red: '1;31', green: '32', yellow: '1;33', cyan: '1;36' };

export type Style = keyof typeof CODES;
export type Painter = (style: Style, text: string) => string;

export const unpainted: Painter = (_, text) => text;

/** Colours text for a stream if it is a terminal that wants colour. */
export function painterFor(host: Host, fd: number): Painter {
  const hasColour = !host.env.NO_COLOR && host.env.TERM !== 'dumb' && host.terminal(fd) !== null;
  return hasColour ? (style, text) => `\x1b[${CODES[style]}m${text}\x1b[0m` : unpainted;
}

/** Keeps users' text from acting on the terminal or breaking a message over lines. */
export function printable(text: string): string {
  return text.replace(/[^\t -~\u00a0-\uffff]/g, '\ufffd');
}

/** Folds text at spaces into lines of at most `width`, where its words allow. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + 1 + word.length <= width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
