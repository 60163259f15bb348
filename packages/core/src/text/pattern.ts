import type { Context } from './context.js';
import type { FoundGrid } from './draft.js';
import { rowPattern, type Pattern } from './shortcut.js';
import type { Source } from './source.js';

/** What the fast path can learn from a grid that the full reader has just read. */
export function patternOf(
  { draft, shape }: FoundGrid,
  { layout, columns }: Context,
  source: Source,
): Pattern | null {
  const [row] = draft.rows;
  const { line, starts, ends } = row;
  if (shape.size !== 9 || row.codes.length === 0) return null;
  if (!draft.isFlat) {
    const isPlain =
      layout?.style === 'words' && layout.lead === 0 && !layout.hasLetters && starts[0] === 0;
    return isPlain ? rowPattern(source.bytes, line.start - source.base) : null;
  }
  const { plain } = line;
  const slot = draft.solution;
  const [start, end] = [starts[0], ends[ends.length - 1]];
  if (end - start !== 81 || (columns?.box ?? -1) >= 0) return null;
  if (start > 0 && !/^[a-z\d]+[ ,;\t]$/i.test(line.text.slice(0, start))) return null;
  const afterLabel = start > 0 ? plain.charCodeAt(start - 1) : 0;
  const base = { kind: 'lines', rowLength: 0, rowEnd: 0, afterLabel } as const;
  if (slot === undefined) {
    return (columns?.solution ?? -1) >= 0 ? null : { ...base, solutionAt: 0, joint: 0 };
  }
  const joint = line.text.slice(end, slot.start);
  if (!/^[ ,;\t]{1,2}$/.test(joint)) return null;
  const bytes = joint.charCodeAt(0) | (joint.length === 2 ? joint.charCodeAt(1) << 8 : 0);
  return { ...base, solutionAt: 81 + joint.length, joint: bytes };
}
