import bidiFactory, { type Bidi } from 'bidi-js';
import type { Font } from 'fontkit';

/**
 * Splits text where its direction changes and orders the runs from left to right. PDFKit knows
 * nothing of direction: alone, it would print "12" as "21" in a Hebrew title.
 */
export function visualRuns(text: string, font: Font): string[] {
  // The package exports the function itself, but its types put that under `default`.
  const bidi = (bidiFactory as unknown as () => Bidi)();
  const embedding = bidi.getEmbeddingLevels(text);
  const { levels } = embedding;
  const mirrored = bidi.getMirroredCharactersMap(text, levels);
  const runs: number[][] = [];
  for (const index of bidi.getReorderedIndices(text, embedding)) {
    const run = runs.at(-1);
    if (run && levels[run[0]] === levels[index]) run.push(index);
    else runs.push([index]);
  }
  return runs.map((indices) => {
    const logical = indices
      .sort((a, b) => a - b)
      .map((index) => mirrored.get(index) ?? text[index])
      .join('');
    // fontkit reverses a run by its script, which is wrong for Arabic digits and bare punctuation.
    const isRightToLeft = levels[indices[0]] % 2 === 1;
    const willBeReversed = font.layout(logical).direction === 'rtl';
    return isRightToLeft === willBeReversed ? logical : [...logical].reverse().join('');
  });
}
