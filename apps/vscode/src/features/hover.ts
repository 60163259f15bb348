import { cellAt } from '@sudoku-kit/core/document';
import { candidatesOf, cellName, digitsOf, listWords } from '@sudoku-kit/core/grid';
import * as vscode from 'vscode';
import { gridsOf, LANGUAGE, positionOf, rangeOf } from '../services/grids.js';

export function registerHover(): vscode.Disposable {
  return vscode.languages.registerHoverProvider(LANGUAGE, {
    provideHover(document, position) {
      const grids = gridsOf(document);
      const index = grids.indexAt(positionOf(position));
      if (index === null) return null;
      const entry = grids.entry(index);
      const { grid, nameDigit, spans } = entry;
      const cell = cellAt(entry, positionOf(position));
      if (!grid || cell === null || grid.cells[cell] !== 0) return null;

      const names = digitsOf(candidatesOf(grid, cell)).map(nameDigit);
      const candidates = names.length > 0 ? `can be ${listWords(names, 'or')}` : 'has no candidate';
      // The symbols are the file's own, so they go in as text.
      const text = new vscode.MarkdownString(`**${cellName(grid.shape, cell)}** `).appendText(
        candidates,
      );
      return new vscode.Hover(text, rangeOf(spans[cell]));
    },
  });
}
