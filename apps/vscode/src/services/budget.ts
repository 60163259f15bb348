import * as vscode from 'vscode';

export const BUDGET_SETTING = 'sudoku.budget';

/** The work that the user allows for a puzzle, or `undefined` for each search's own default. */
export function searchBudget(): number | undefined {
  const budget = vscode.workspace.getConfiguration().get(BUDGET_SETTING);
  // VS Code marks a setting that breaks its schema, but still hands it over.
  return typeof budget === 'number' && budget >= 1 ? budget : undefined;
}
