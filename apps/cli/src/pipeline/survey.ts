import type { Shape } from '@sudoku-kit/core/grid';
import type { Context } from '../context.js';
import { findInputs } from '../io/input.js';
import { withOutput } from '../io/output.js';
import { CliError } from '../errors.js';
import { readOptionsOf, type ReadFlags } from '../options.js';
import type { Pool } from '../workers/pool.js';
import { eachSlice, type Advance } from './each-slice.js';
import {
  solveSliceSize,
  withJudge,
  type Judge,
  type JudgeOptions,
  type Judgement,
} from './judge.js';
import { indicesOf, type Slice } from './slices.js';

export interface SurveyFlags extends ReadFlags, JudgeOptions {
  readonly output?: string;
  readonly json?: boolean;
}

/** One grid, with its verdict at hand. */
export interface Subject {
  readonly slice: Slice;
  readonly index: number;
  readonly judgement: Judgement;
}

/** A command that says something about each grid, and writes no grids. */
export interface Survey<Detail> {
  /** Starts further work on a grid, if it needs any. */
  readonly study?: (subject: Subject, pool: Pool) => Promise<Detail> | undefined;
  /** Reports the grid's faults and gives its output, in input order. */
  readonly describe: (subject: Subject, detail: Detail | undefined) => string;
}

/** A slice's grids, with the work on them that is under way. */
interface Studies<Detail> {
  readonly subjects: readonly Subject[];
  readonly details: readonly (Promise<Detail> | undefined)[];
}

/** Each grid that is studied is a task of its own, so this bounds the tasks that wait. */
const STUDIED_SLICE = 128;

export function runSurvey<Detail>(
  context: Context,
  files: string[],
  flags: SurveyFlags,
  survey: Survey<Detail>,
): Promise<void> {
  const read = readOptionsOf(flags);
  const inputs = findInputs(context.host, files);
  const gridsPerSlice = (shape: Shape): number =>
    Math.min(solveSliceSize(shape), survey.study ? STUDIED_SLICE : Infinity);

  return withOutput(context, flags.output, (output) => {
    if (output.identity !== null && inputs.some(({ identity }) => identity === output.identity)) {
      throw new CliError(
        `the report would replace the puzzles in ${output.name}; name another output`,
      );
    }
    const take = async (
      _: Slice,
      { subjects, details }: Studies<Detail>,
      advance: Advance,
    ): Promise<void> => {
      let text = '';
      for (const [at, subject] of subjects.entries()) {
        // What is known goes out before a wait and, on a terminal, before the next grid's messages.
        const isFaulty = subject.judgement.verdict(subject.index) !== 'unique';
        if (details[at] || (isFaulty && context.messages.isTerminal)) {
          await output.write(text);
          text = '';
          advance(at);
        }
        text += survey.describe(subject, details[at] && (await details[at]));
      }
      await output.write(text);
    };
    return withJudge(context, inputs, flags, async (judge) => {
      const work = (slice: Slice): Promise<Studies<Detail>> => startStudies(judge, slice, survey);
      let grids = 0;
      for (const input of inputs) {
        grids += (await eachSlice(context, judge.pool, input, { read, gridsPerSlice, work, take }))
          .grids;
      }
      return grids > 0;
    });
  });
}

async function startStudies<Detail>(
  judge: Judge,
  slice: Slice,
  { study }: Survey<Detail>,
): Promise<Studies<Detail>> {
  const judgement = await judge.judge(slice);
  const subjects = indicesOf(slice).map((index) => ({ slice, index, judgement }));
  const details = subjects.map((subject) => study?.(subject, judge.pool));
  // A failure is thrown when its turn comes; until then it must not count as unhandled.
  for (const detail of details) detail?.catch(() => undefined);
  return { subjects, details };
}
