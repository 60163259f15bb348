import { tallyPhrase, UNSOLVABLE } from '@sudoku-kit/core/document';
import { counted, groupThousands } from '@sudoku-kit/core/grid';
import { fillEdits } from '@sudoku-kit/core/text';
import * as vscode from 'vscode';
import { registerCommand, withProgress, type Notice } from '../commands/command.js';
import { applyEdits, editOf, editsToward, requireWritable } from '../commands/edits.js';
import {
  gridTarget,
  optionsFor,
  solutionOf,
  textTarget,
  type TargetOptions,
} from '../commands/target.js';
import type { Services } from '../services/index.js';

async function solve(services: Services, options: Partial<TargetOptions>): Promise<Notice> {
  const target = gridTarget(options);
  requireWritable(target);
  const { solution, isUnique } = await solutionOf(services, target);
  const edits = fillEdits(target.entry, solution.cells);
  if (edits.length === 0) {
    const holder = target.entry.solutionField
      ? 'record already has a solution'
      : 'grid is already solved';
    return { level: 'info', message: `This ${holder}.` };
  }
  await applyEdits(target, edits.map(editOf));
  const { shape, cells } = target.grid;
  services.overlays.addFill(target.document, {
    shape,
    before: cells.slice(),
    after: solution.cells,
  });
  if (isUnique) return { level: 'status', message: 'Solved.' };
  return {
    level: 'warning',
    message: 'This puzzle has several solutions. One of them is filled in.',
  };
}

async function solveAll(services: Services, options: Partial<TargetOptions>): Promise<Notice> {
  const target = textTarget(options);
  const { document, grids } = target;
  requireWritable(target);
  const { text, tally, fills } = await withProgress(
    `Solving ${counted(grids.count, 'grid')}`,
    (run) => services.workers.run('solveText', grids.text, run),
  );
  await applyEdits(target, editsToward(document, text));
  for (const fill of fills) services.overlays.addFill(document, fill);

  const solved = (tally.unique?.count ?? 0) + (tally.multiple?.count ?? 0);
  const left = tallyPhrase(tally, UNSOLVABLE);
  const ambiguous = tallyPhrase(tally, ['multiple']);
  if (!left && !ambiguous)
    return { level: 'status', message: `Solved ${counted(solved, 'grid')}.` };
  const sentences = [`Solved ${groupThousands(solved)} of ${counted(grids.count, 'grid')}.`];
  if (ambiguous) sentences.push(`${ambiguous}; one solution is filled in.`);
  if (left) sentences.push(`Left unchanged: ${left}.`);
  const check = { title: 'Check', command: 'sudoku.check', arguments: [optionsFor(target, 0)] };
  return { level: 'warning', message: sentences.join(' '), actions: left ? [check] : [] };
}

export function registerSolve(services: Services): vscode.Disposable {
  return vscode.Disposable.from(
    registerCommand<TargetOptions>('solve', (options) => solve(services, options)),
    registerCommand<TargetOptions>('solveAll', (options) => solveAll(services, options)),
  );
}
