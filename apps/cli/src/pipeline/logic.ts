import type { Shape } from '@sudoku-kit/core/grid';
import type { Hint } from '@sudoku-kit/core/logic';
import type { Context } from '../context.js';
import { placeIn } from '../io/messages.js';
import { budgetAdvice, startOf } from './faults.js';
import type { Subject } from './survey.js';

/** A hard puzzle takes logic up to seconds, so slices are short and output keeps coming. */
export function logicSliceSize({ size }: Shape): number {
  return size <= 9 ? 16 : 1;
}

/** Says so if logic stopped short of what was asked. */
export function reportStop(
  { messages }: Context,
  { slice, index }: Subject,
  stop: Hint['stop'],
  budget: number | undefined,
): void {
  if (stop === 'solved' || stop === 'found') return;
  const place = placeIn(slice.file, startOf(slice.batch.entry(index)));
  const [code, cause] =
    stop === 'stuck'
      ? ['no-technique', 'no known technique takes it further: going on would need a guess']
      : ['undecided', `the search for a step used up its budget; ${budgetAdvice(budget)}`];
  messages.report(code, 'error', place, `the puzzle has one solution, but ${cause}`);
}
