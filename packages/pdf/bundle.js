import { join } from 'node:path';

/** The esbuild plugin that every bundle of this package needs. */
export const pdfPlugin = {
  name: 'sudoku-kit-pdf',
  setup(build) {
    // For Node, unicode-properties reads its table from a file beside it. A bundle has no such file.
    build.onResolve({ filter: /^#binary-trie$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, 'binaryTrie.browser.js'),
    }));
  },
};
