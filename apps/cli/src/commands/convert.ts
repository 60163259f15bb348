import { hasConflict } from '@sudoku-kit/core/grid';
import { GridFlag, GridWriter, type Format } from '@sudoku-kit/core/text';
import type { Command } from 'commander';
import type { Context } from '../context.js';
import { findInputs } from '../io/input.js';
import { withOutput, type Output } from '../io/output.js';
import {
  addExamples,
  addInputOptions,
  formatFor,
  option,
  readOptionsOf,
  type ReadFlags,
} from '../options.js';
import { eachSlice } from '../pipeline/each-slice.js';
import { FaultReporter } from '../pipeline/faults.js';
import type { SliceVerdict } from '../pipeline/judge.js';
import { Rewriter } from '../pipeline/rewrite.js';
import { gridOf, indicesOf, partOf, type Slice } from '../pipeline/slices.js';
import { Pool } from '../workers/pool.js';

interface Flags extends ReadFlags {
  readonly output?: string;
  readonly format?: Format;
}

export function addConvert(program: Command, context: Context): void {
  const command = program
    .command('convert')
    .description('rewrite grids in another format, without solving them')
    .addOption(option.output())
    .addOption(option.format('the format to write (default: line, or by a .csv or .json output)'))
    .action((files: string[], flags: Flags) => convert(context, files, flags));
  addExamples(addInputOptions(command), [
    ['sudoku convert collection.opensudoku', 'List the puzzles of any file, one a line'],
    ['sudoku convert --format box puzzles.sdm', 'Draw them with borders'],
    ['sudoku convert -o puzzles.json puzzles.txt', 'Save them as JSON'],
  ]);
}

/** What can be told of a grid without a search. A grid with no visible fault passes as solved. */
function verdictOnSight(slice: Slice, index: number): SliceVerdict {
  if (slice.batch.flags[index] & GridFlag.malformed) return 'malformed';
  return hasConflict(gridOf(slice, index)) ? 'conflict' : 'solved';
}

function convert(context: Context, files: string[], flags: Flags): Promise<void> {
  const { format = formatFor(flags.output) ?? 'line' } = flags;
  const read = readOptionsOf(flags);
  const inputs = findInputs(context.host, files);
  const faults = new FaultReporter(context, { several: 'warning', diagnose: false });
  const produce = async (output: Output): Promise<boolean> => {
    const rewriter = new Rewriter(output, new GridWriter(format), inputs);
    const take = (slice: Slice): Promise<void> => {
      const { cells, statedSolutions } = slice.batch;
      for (const index of indicesOf(slice)) {
        faults.report(slice, index, { verdict: verdictOnSight(slice, index) });
      }
      if (format !== 'csv') rewriter.dropStatedSolutions(slice);
      return rewriter.writeSlice(
        slice,
        cells,
        statedSolutions ? partOf(slice, statedSolutions) : undefined,
      );
    };
    const plan = { read, gridsPerSlice: () => Infinity, work: () => Promise.resolve(), take };
    for (const input of inputs) {
      rewriter.endInput(input, await eachSlice(context, new Pool(context.host, 1), input, plan));
    }
    return rewriter.finish(context);
  };
  return withOutput(context, flags.output, produce, inputs);
}
