// The worker for everything that searches, or that goes through a whole text.
import {
  convertText,
  formatText,
  namerOf,
  runCheckJob,
  solveText,
  type Subject,
} from '@sudoku-kit/core/document';
import { completeGridText, generatePuzzles } from '@sudoku-kit/core/generate';
import type { Grid } from '@sudoku-kit/core/grid';
import { explainGrid, nextHint } from '@sudoku-kit/core/logic';
import { listSolutions, solveGrid } from '@sudoku-kit/core/solve';
import type { Format } from '@sudoku-kit/core/text';
import { serve } from './serve.js';

function completeGrids(request: { count: number; seed: string }): string {
  const decoder = new TextDecoder();
  const chunks = completeGridText({ ...request, eol: '\n' });
  return Array.from(chunks, (chunk) => decoder.decode(chunk)).join('');
}

const tasks = {
  check: runCheckJob,
  solve: (grid: Grid) => solveGrid(grid),
  solveText,
  list: ({ grid, limit }: { grid: Grid; limit: number }) => listSolutions(grid, { limit }),
  hint: (subject: Subject) => nextHint(subject.grid, { nameDigit: namerOf(subject) }),
  explain: (subject: Subject) => explainGrid(subject.grid, { nameDigit: namerOf(subject) }),
  generate: (request: Parameters<typeof generatePuzzles>[0]) => generatePuzzles(request),
  completeGrids,
  format: formatText,
  convert: ({ text, format }: { text: string; format: Format }) => convertText(text, format),
};

export type SearchTasks = typeof tasks;

serve(tasks);
