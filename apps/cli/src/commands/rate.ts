import type { Command } from 'commander';
import type { Context } from '../context.js';
import { addExamples, addInputOptions, addSearchOptions, option } from '../options.js';
import { FaultReporter } from '../pipeline/faults.js';
import { reportStop } from '../pipeline/logic.js';
import { portableGrid, recordLine, resultLine } from '../pipeline/records.js';
import { runSurvey, type SurveyFlags } from '../pipeline/survey.js';

export function addRate(program: Command, context: Context): void {
  const command = program
    .command('rate')
    .description('rate each puzzle by the hardest technique that it needs')
    .addOption(option.output())
    .addOption(option.json())
    .action((files: string[], flags: SurveyFlags) => rate(context, files, flags));
  addExamples(addSearchOptions(addInputOptions(command)), [
    ['sudoku rate puzzles.txt', 'Give each puzzle its rating, difficulty and hardest technique'],
    ['sudoku generate --count 5 | sudoku rate --json', 'Get the same as data'],
  ]);
}

function rate(context: Context, files: string[], flags: SurveyFlags): Promise<void> {
  const reporter = new FaultReporter(context, { several: 'error', budget: flags.budget });
  return runSurvey(context, files, flags, {
    study: ({ slice, index, judgement }, pool) =>
      judgement.verdict(index) === 'unique'
        ? pool.run('rate', { grid: portableGrid(slice, index), budget: flags.budget })
        : undefined,
    describe(subject, attempt) {
      const { slice, index, judgement } = subject;
      const verdict = judgement.verdict(index);
      reporter.reportJudged(slice, index, judgement);
      if (attempt) reportStop(context, subject, attempt.stop, flags.budget);
      const rated = attempt?.stop === 'solved' ? attempt : undefined;
      const { rating = null, difficulty = null, technique = null } = rated ?? {};
      if (flags.json) return recordLine(slice, index, verdict, { rating, difficulty, technique });
      if (rating === null) return resultLine(slice, index, attempt ? 'unrated' : verdict);
      return resultLine(
        slice,
        index,
        `${rating.toFixed(1)} ${difficulty} ${technique ?? 'complete'}`,
      );
    },
  });
}
