import { DEFAULT_LIST_LIMIT } from '@sudoku-kit/core/solve';
import { GridWriter, type Format, type ReadOptions } from '@sudoku-kit/core/text';
import { Option, type Command } from 'commander';
import type { Context } from '../context.js';
import { CliError } from '../errors.js';
import { findInputs, type Input } from '../io/input.js';
import { withOutput, type Output } from '../io/output.js';
import {
  addExamples,
  addInputOptions,
  addSearchOptions,
  MAX_LISTED,
  option,
  readOptionsOf,
  wholeNumber,
  type ReadFlags,
} from '../options.js';
import { eachSlice } from '../pipeline/each-slice.js';
import { fill, type Solver } from '../pipeline/fill.js';
import { solveSliceSize, withJudge, type Judge, type JudgeOptions } from '../pipeline/judge.js';
import { Rewriter } from '../pipeline/rewrite.js';

import { SolutionWriter } from '../pipeline/solutions.js';

interface Flags extends ReadFlags, JudgeOptions {
  readonly output?: string;
  readonly write?: boolean;
  readonly format?: Format;
  readonly all?: boolean;
  readonly limit?: number;
}

export function addSolve(program: Command, context: Context): void {
  const command = program
    .command('solve')
    .description('give back the input with its blanks filled')
    .addOption(option.output())
    .addOption(
      new Option('-w, --write', 'fill the files in place').conflicts([
        'output',
        'format',
        'all',
        'limit',
      ]),
    )
    .addOption(option.format('write solutions in this format, not in the layout of the input'))
    .addOption(
      new Option('--any', 'skip the proof that a solution is the only one').conflicts([
        'all',
        'limit',
      ]),
    )
    .option('--all', 'write every solution, in ascending order (default format: grid)')
    .option(
      '--limit <n>',
      'as --all, but at most this many for a puzzle (default: 1000)',
      wholeNumber(1, MAX_LISTED),
    )
    .action((files: string[], flags: Flags) => solve(context, files, flags));
  addExamples(addSearchOptions(addInputOptions(command)), [
    ['sudoku solve puzzles.txt', 'Show a file with its blanks filled'],
    [
      'sudoku solve --write monday.sudoku tuesday.sudoku',
      'Fill the blanks in the files themselves',
    ],
    ['sudoku solve --format csv -o answers.csv puzzles.sdm', 'Pair each puzzle with its solution'],
    ['sudoku solve --all --format line sparse.txt', 'List every solution, one a line'],
  ]);
}

function solve(context: Context, files: string[], flags: Flags): Promise<void> {
  const read = readOptionsOf(flags);
  const inputs = findInputs(context.host, files);
  if (flags.write && inputs.some(({ name, identity }) => name === '-' || identity === null)) {
    throw new CliError('--write needs files to write to, not a pipe or stdin');
  }
  return withJudge(context, inputs, flags, async (judge) => {
    const solver = createSolver(context, judge, read);
    const fillInto = (path: string | undefined, sources: Input[]): Promise<void> =>
      withOutput(
        context,
        path,
        (output) => fill(context, solver, sources, output, { read, budget: flags.budget }),
        sources,
      );
    if (flags.write) {
      for (const input of inputs) await fillInto(input.name, [input]);
    } else if (flags.format || flags.all || flags.limit !== undefined) {
      await withOutput(
        context,
        flags.output,
        (output) => reformat(context, solver, inputs, output, flags),
        inputs,
      );
    } else {
      await fillInto(flags.output, inputs);
    }
  });
}

function createSolver(context: Context, judge: Judge, read: ReadOptions): Solver {
  return (input, take) =>
    eachSlice(context, judge.pool, input, {
      read,
      gridsPerSlice: solveSliceSize,
      work: (slice) => judge.judge(slice),
      take,
    });
}

/** Writes the solutions in one of our formats. Says whether the output is worth keeping. */
async function reformat(
  context: Context,
  solver: Solver,
  inputs: Input[],
  output: Output,
  flags: Flags,
): Promise<boolean> {
  const { format = 'grid', budget, limit = flags.all ? DEFAULT_LIST_LIMIT : undefined } = flags;
  const rewriter = new Rewriter(output, new GridWriter(format), inputs);
  const writer = new SolutionWriter(context, rewriter, {
    limit,
    budget,
    isPaired: format === 'csv',
  });
  for (const input of inputs) {
    const summary = await solver(input, (slice, judgement) => {
      if (format !== 'csv') rewriter.dropStatedSolutions(slice);
      return writer.write(slice, judgement);
    });
    rewriter.endInput(input, summary);
  }
  return rewriter.finish(context);
}
