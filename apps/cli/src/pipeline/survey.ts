import type { Shape } from '@sudoku-kit/core/grid';
import type { Context } from '../context.js';
import { findInputs } from '../io/input.js';
import { withOutput } from '../io/output.js';
import { CliError } from '../errors.js';
import { readOptionsOf, type ReadFlags } from '../options.js';
import type { Pool } from '../workers/pool.js';
import { eachSlice } from './each-slice.js';
import { withJudge, type JudgeOptions, type Judgement } from './judge.js';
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
  readonly gridsPerSlice: (shape: Shape) => number;
  /** Starts further work on a grid, if it needs any. */
  readonly study: (subject: Subject, pool: Pool) => Promise<Detail> | undefined;
  /** Reports the grid's faults and gives its output, in input order. */
  readonly describe: (subject: Subject, detail: Detail | undefined) => string;
}

export function runSurvey<Detail>(
  context: Context,
  files: string[],
  flags: SurveyFlags,
  survey: Survey<Detail>,
): Promise<void> {
  const read = readOptionsOf(flags);
  const inputs = findInputs(context.host, files);
  return withOutput(context, flags.output, (output) =>
    withJudge(context, inputs, flags, async (judge) => {
      if (output.identity !== null && inputs.some(({ identity }) => identity === output.identity)) {
        throw new CliError(
          `the report would replace the puzzles in ${output.name}; name another output`,
        );
      }
      const work = async (slice: Slice): Promise<[Subject[], (Detail | undefined)[]]> => {
        const judgement = await judge.judge(slice);
        const subjects = indicesOf(slice).map((index) => ({ slice, index, judgement }));
        const studies = subjects.map((subject) => survey.study(subject, judge.pool));
        return [subjects, studies.some(Boolean) ? await Promise.all(studies) : []];
      };
      const take = async (
        _: Slice,
        [subjects, details]: Awaited<ReturnType<typeof work>>,
      ): Promise<void> => {
        let text = '';
        for (const [at, subject] of subjects.entries()) {
          // On a terminal, a grid's messages should follow the lines of the grids before it.
          if (
            text !== '' &&
            subject.judgement.verdict(subject.index) !== 'unique' &&
            context.messages.isTerminal
          ) {
            await output.write(text);
            text = '';
          }
          text += survey.describe(subject, details[at]);
        }
        await output.write(text);
      };
      let grids = 0;
      for (const input of inputs) {
        const plan = { read, gridsPerSlice: survey.gridsPerSlice, work, take };
        grids += (await eachSlice(context, judge.pool, input, plan)).grids;
      }
      return grids > 0;
    }),
  );
}
