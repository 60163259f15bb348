import type { CellDigit, Grid } from '../../grid/index.js';
import type { Progress } from '../backtracker.js';
import { createAnalysis } from './analysis.js';
import { createClauses, MAX_ROOM, NO_CLAUSE } from './clauses.js';
import { Encoding, MAX_VARIABLES, type Literal } from './encoding.js';
import { matchCandidates } from './matching.js';
import type { Meter } from './meter.js';
import { createRanking } from './ranking.js';
import { createTrail } from './trail.js';

/** Conflicts between restarts, as a multiple of the Luby sequence. */
const RESTART_UNIT = 50;

/** How many learned clauses there may be before the first forgetting, and how many more after each. */
const FIRST_CLAUSE_LIMIT = 2000;
const CLAUSE_LIMIT_STEP = 300;

/** Conflict-driven clause learning on one grid at a time. */
export interface Learner {
  /** Counts from the latest `load`. */
  readonly meter: Readonly<Meter>;
  /**
   * Starts on a grid, and forgets all about the last.
   * @param room The most words of learned clauses to keep.
   */
  load(grid: Grid, room?: number): void;
  /**
   * Looks for a solution that agrees with some guesses, until the meter passes the limit. What it
   * learns holds for the grid itself, and so serves later calls with other guesses.
   */
  solve(guesses: readonly CellDigit[], workLimit: number): Uint8Array | Exclude<Progress, 'found'>;
}

let shared: Learner | undefined;

/**
 * The one learner. Its parts are closures, made once, over arrays of a fixed size, because V8 then
 * compiles each array's address and length into the code: 1.5 times as fast as fields of a class.
 * Pages of the arrays that a small grid never touches take no memory.
 */
export function theLearner(): Learner {
  return (shared ??= createLearner());
}

function createLearner(): Learner {
  const meter: Meter = { work: 0 };
  const clauses = createClauses();
  const trail = createTrail(clauses, meter);
  const ranking = createRanking(trail, meter);
  const analyse = createAnalysis(clauses, trail, ranking, meter);
  const { values, literals: history } = trail;
  /** For each variable, 1 if a decision should exclude it rather than place it. */
  const aims = new Uint8Array(MAX_VARIABLES);
  /** `null` once the grid is known to have no solution. */
  let encoding: Encoding | null = null;
  let room = 0;
  let clauseLimit = 0;
  let restarts = 0;
  let untilRestart = 0;
  /** The longest stretch of the trail without a conflict since the last restart. */
  let longest = 0;

  function load(grid: Grid, clauseRoom = MAX_ROOM): void {
    meter.work = restarts = longest = 0;
    room = Math.min(clauseRoom, MAX_ROOM);
    clauseLimit = FIRST_CLAUSE_LIMIT;
    untilRestart = RESTART_UNIT;
    const candidates = matchCandidates(grid, meter);
    encoding = candidates && new Encoding(grid.shape, candidates);
    if (encoding === null) return;
    clauses.load(encoding);
    trail.reset(encoding.variables);
    ranking.reset(encoding.variables, clauses.tightness);
    aims.fill(0, 0, encoding.variables);
    meter.work += 8 * encoding.groups.length;
  }

  function solve(guesses: readonly CellDigit[], workLimit: number): ReturnType<Learner['solve']> {
    const assumed = encoding?.literalsOf(guesses);
    if (!encoding || !assumed) return 'exhausted';
    const { variables } = encoding;
    backjump(0);
    meter.work += 8 * guesses.length;
    while (meter.work <= workLimit) {
      if (clauses.learnedCount > clauseLimit || clauses.end - clauses.firstLearned > room) forget();
      const conflict = trail.propagate();
      if (conflict !== NO_CLAUSE) {
        if (trail.level === 0) {
          encoding = null;
          return 'exhausted';
        }
        learn(conflict);
        continue;
      }
      if (untilRestart <= 0) restart(variables);
      const guess = nextGuess(assumed);
      if (guess !== undefined) {
        if (values[guess] < 0) return 'exhausted';
        trail.decide(guess);
      } else if (trail.length < variables) {
        const variable = ranking.take();
        trail.decide(2 * variable + aims[variable]);
      } else {
        // Another solution, if there is one, is most easily found near this one.
        aimAt(variables);
        return encoding.decode(values);
      }
    }
    return 'paused';
  }

  /** The first guess that is not yet true. Guesses come before all other decisions. */
  function nextGuess(assumed: readonly Literal[]): Literal | undefined {
    if (trail.level >= assumed.length) return undefined;
    for (let at = trail.level; at < assumed.length; at++) {
      if (values[assumed[at]] <= 0) return assumed[at];
    }
    return undefined;
  }

  function learn(conflict: number): void {
    const sound = trail.levelStarts[trail.level - 1];
    if (sound > longest) aimAt((longest = sound));
    const { literals, length, level, glue } = analyse(conflict);
    backjump(level);
    trail.assign(literals[0], length === 1 ? NO_CLAUSE : clauses.add(literals, length, glue));
    ranking.decay();
    untilRestart--;
  }

  function aimAt(length: number): void {
    for (let at = 0; at < length; at++) aims[history[at] >> 1] = history[at] & 1;
    meter.work += length >> 1;
  }

  function restart(variables: number): void {
    backjump(0);
    untilRestart = RESTART_UNIT * luby(++restarts);
    longest = 0;
    // An aim that outlives restarts can circle round one dead end of a sparse grid for very long.
    aims.fill(0, 0, variables);
  }

  function forget(): void {
    backjump(0);
    meter.work += 2 * (clauses.end - clauses.firstLearned);
    clauses.forget(room / 2);
    clauseLimit += CLAUSE_LIMIT_STEP;
  }

  function backjump(level: number): void {
    if (level >= trail.level) return;
    ranking.restore(level);
    trail.undo(level);
  }

  return { meter, load, solve };
}

/** 1, 1, 2, 1, 1, 2, 4, 1, …, counted from 0. */
function luby(index: number): number {
  let place = index + 1;
  while ((place & (place + 1)) !== 0) place -= (1 << (31 - Math.clz32(place))) - 1;
  return (place + 1) / 2;
}
