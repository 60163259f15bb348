import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { assertMarks, DUPLICATED, EXTENSION_ID, open, run, spaced, type Tests } from './support.js';

/** Must come first in its window. */
export function activationTest(fileName: string): Tests {
  const isSudoku = fileName.includes('.sudoku');
  return {
    async [`wakes for ${isSudoku ? '' : 'a command in '}${fileName}, and not before`]() {
      const extension = vscode.extensions.getExtension(EXTENSION_ID);
      await open('Nothing to solve.\n', 'notes.txt');
      assert.equal(extension?.isActive, false);

      const { document } = await open(spaced(DUPLICATED), fileName);
      if (!isSudoku) await run('check');
      await assertMarks(document, ['duplicate-digit 0:0', 'duplicate-digit 0:6']);
      assert.equal(document.languageId, isSudoku ? 'sudoku' : 'plaintext');
    },
  };
}
