import { VerdictCode } from '../solve/index.js';
import { appraise, type Appraisal } from './appraisal.js';
import { verdictsOf } from './dig.js';
import type { Draft } from './draft.js';
import type { Effort } from './effort.js';
import type { Random } from './random.js';
import type { Goal } from './request.js';

/** What is hard enough is rare, and worth easing in this many orders. */
const EASINGS = 3;

export interface Candidate {
  readonly draft: Draft;
  readonly appraisal: Appraisal;
  /** 0 if it meets the goal. Otherwise a guess at how far off it is. */
  readonly distance: number;
}

/**
 * Whether to ease a puzzle that is too hard and shows no sign yet of what is asked for. Easing
 * steps over a technique or a narrow range of ratings far more often than onto it, so a fresh
 * puzzle is the better bet, unless the grid is so large that digging one costs more.
 */
function isBlindEasingWorthwhile({ shape, level }: Goal): boolean {
  if (level === null || shape.size > 9) return true;
  const { floor, ceiling, technique } = level;
  return technique === undefined && (ceiling - floor > 0.35 || floor <= 1.5);
}

/** Brings a dug puzzle nearer to the goal one orbit at a time, asking the rater after each. */
export class Tuner {
  private readonly fewestBlanks: number;
  private readonly mostBlanks: number;
  private readonly easesBlindly: boolean;

  constructor(
    private readonly goal: Goal,
    private readonly random: Random,
    private readonly effort: Effort,
  ) {
    const { blanks } = goal;
    this.fewestBlanks = blanks[0];
    this.mostBlanks = blanks[blanks.length - 1];
    this.easesBlindly = isBlindEasingWorthwhile(goal);
  }

  /** The draft is left as it is; what comes back may be a changed copy. */
  tune(dug: Draft): Candidate {
    const appraisal = this.appraise(dug);
    let nearest = this.candidateOf(dug, appraisal);
    const turns = appraisal.isHardEnough ? EASINGS : Number(this.isOnCourse(appraisal));
    for (let turn = 0; turn < turns && this.needsEasing(nearest.draft, nearest.appraisal); turn++) {
      if (turn > 0 && this.effort.isSpent) break;
      const draft = dug.copy();
      const eased = this.ease(draft, appraisal);
      if (eased.distance > 0) continue;
      this.carve(draft);
      const candidate = this.candidateOf(draft, eased);
      if (candidate.distance < nearest.distance) nearest = candidate;
    }
    return nearest;
  }

  private candidateOf(draft: Draft, appraisal: Appraisal): Candidate {
    const lack = Math.max(0, this.fewestBlanks - draft.blanks);
    const excess = Math.max(0, draft.blanks - this.mostBlanks);
    return { draft, appraisal, distance: appraisal.distance + lack + excess / 100 };
  }

  private needsEasing(draft: Draft, appraisal: Appraisal): boolean {
    return appraisal.isTooHard || draft.blanks > this.mostBlanks;
  }

  private appraise(draft: Draft): Appraisal {
    return appraise(draft, this.goal.level, this.effort);
  }

  /** Whether more givens may yet bring the puzzle to the level, or keep it there. */
  private isOnCourse({ isHardEnough, isTooHard }: Appraisal): boolean {
    return isHardEnough || (isTooHard && this.easesBlindly);
  }

  /** Puts givens back while the puzzle is too hard or too blank, but none that make it too easy. */
  private ease(draft: Draft, start: Appraisal): Appraisal {
    let appraisal = start;
    for (const orbit of this.random.shuffle(draft.blankOrbits(this.goal.orbits))) {
      draft.restore(orbit);
      const next = this.appraise(draft);
      if (appraisal.isHardEnough ? next.isHardEnough : this.isOnCourse(next)) appraisal = next;
      else draft.clear(orbit);
      if (!this.needsEasing(draft, appraisal)) break;
    }
    return appraisal;
  }

  /** Clears givens while the puzzle has too few blanks, but none that move it off its level. */
  private carve(draft: Draft): void {
    for (const orbit of this.random.shuffle(draft.givenOrbits(this.goal.orbits))) {
      if (draft.blanks >= Math.max(this.fewestBlanks, this.goal.wantedBlanks)) break;
      if (draft.blanks + orbit.length > this.mostBlanks) continue;
      const isUnique =
        draft.clear(orbit) ||
        verdictsOf(draft.shape, draft.cells, this.effort)[0] === VerdictCode.unique;
      if (!isUnique || this.appraise(draft).distance > 0) draft.restore(orbit);
    }
  }
}
