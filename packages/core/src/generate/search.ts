/*
 * The search for puzzles that meet a goal, in three stages, each for what the one before misses:
 *
 * 1. Dig: make fresh complete grids, and clear givens while one solution remains.
 * 2. Tune: put givens back into the puzzles that are too hard or too blank.
 * 3. Climb: if none meets the goal, breed from the nearest. A child is its parent with a few givens
 *    put back, dug again in another order. It keeps most of the parent's givens, and so tends to
 *    keep what made the parent hard or sparse.
 */
import { cellCount, toLine } from '../grid/index.js';
import { digAll, type Dig } from './dig.js';
import { Draft } from './draft.js';
import type { Effort } from './effort.js';
import { planterOf, type Planter } from './plant.js';
import { GridFiller } from './random-grid.js';
import type { Random } from './random.js';
import type { Goal } from './request.js';
import type { Orbit } from './symmetry.js';
import { Tuner, type Candidate } from './tune.js';

const PARENTS = 4;
/** The most orbits that a child gets back before it is dug. */
const MOST_RESTORED = 4;

export class Search {
  /** The puzzles judged so far. */
  tries = 0;
  private readonly tuner: Tuner;
  private readonly planter: Planter | null;

  constructor(
    private readonly goal: Goal,
    private readonly random: Random,
    private readonly effort: Effort,
  ) {
    this.tuner = new Tuner(goal, random, effort);
    this.planter = planterOf(goal);
  }

  /**
   * Those of `width` fresh puzzles that meet the goal; failing that, one bred from them, or none.
   */
  run(width: number, brood: number): Draft[] {
    const fresh = this.judge(this.digFresh(width));
    const found = fresh.filter(({ distance }) => distance === 0).map(({ draft }) => draft);
    const wanted = found.filter(({ blanks }) => blanks >= this.goal.wantedBlanks);
    if (found.length > 0) return wanted.length > 0 ? wanted : found;
    // Children lose a planted outline, so fresh puzzles do better until one has the pattern.
    const isPromising = !this.planter || fresh.some(({ appraisal }) => appraisal.isHardEnough);
    return isPromising ? this.climb(fresh, brood) : [];
  }

  private digFresh(count: number): Draft[] {
    const { planter, random } = this;
    const { shape, orbits } = this.goal;
    const filler = new GridFiller(shape, random);
    const digs = Array.from({ length: count }, () => {
      const solution = new Uint8Array(cellCount(shape));
      filler.fill(solution);
      const queue = planter?.({ shape, cells: solution }, random) ?? random.shuffle([...orbits]);
      return this.digOf(new Draft(shape, solution), queue);
    });
    return this.dig(digs);
  }

  private climb(start: Candidate[], brood: number): Draft[] {
    const judged = new Set<string>();
    const isNew = (draft: Draft): boolean => judged.size < judged.add(toLine(draft)).size;
    let candidates = start;
    while (!this.effort.isSpent) {
      const parents = candidates.sort((a, b) => a.distance - b.distance).slice(0, PARENTS);
      const digs = Array.from({ length: brood }, (_, index) =>
        this.childOf(parents[index % parents.length].draft),
      );
      const children = this.judge(this.dig(digs).filter(isNew), true);
      if (children.length === 0) break;
      // Relatives share a solution and most givens, so only one of them is worth having.
      const found = children.find(({ distance }) => distance === 0);
      if (found) return [found.draft];
      // Children come first and the sort is stable, so the search drifts across level ground.
      candidates = [...children, ...parents];
    }
    return [];
  }

  private childOf(parent: Draft): Dig {
    const { random, goal } = this;
    const draft = parent.copy();
    const older = random.shuffle(draft.givenOrbits(goal.orbits));
    const blanks = random.shuffle(draft.blankOrbits(goal.orbits));
    const restored = blanks.slice(0, 1 + random.below(MOST_RESTORED));
    for (const orbit of restored) draft.restore(orbit);
    return this.digOf(draft, [...restored, ...older]);
  }

  private digOf(draft: Draft, queue: Orbit[]): Dig {
    const { blanks, isDugOut } = this.goal;
    if (isDugOut) return { draft, queue, target: Infinity, limit: Infinity };
    const target = blanks[this.random.below(blanks.length)];
    return { draft, queue, target, limit: blanks[blanks.length - 1] };
  }

  private dig(digs: Dig[]): Draft[] {
    this.effort.spendOnGrids(digs.length);
    digAll(this.goal.shape, digs, this.effort);
    return digs.map(({ draft }) => draft);
  }

  private judge(drafts: Draft[], isOneEnough = false): Candidate[] {
    const candidates = [];
    for (const draft of drafts) {
      const candidate = this.tuner.tune(draft);
      candidates.push(candidate);
      this.tries++;
      if (this.effort.isSpent || (isOneEnough && candidate.distance === 0)) break;
    }
    return candidates;
  }
}
