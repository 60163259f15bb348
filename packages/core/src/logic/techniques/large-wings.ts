// N cells of a unit with N + 1 candidates between them can spare one digit, but not two. A cell
// with two of those digits as its only candidates takes one away if it sees all of its places.

import { digitBit, digitCount, digitsOf, type DigitSet } from '../../grid/index.js';
import type { Board } from '../board.js';
import { firstCombination } from '../combinations.js';
import { better, type Finder, type Finding } from '../finding.js';
import { ratingOf, type TechniqueId } from '../scale.js';
import { spelled, type Words } from '../words.js';
import { candidatesByPosition } from './subsets.js';

/** Cells of one unit that have one candidate more than they need. */
interface Body {
  readonly unit: number;
  readonly cells: readonly number[];
  readonly digits: DigitSet;
}

/** The scale finds the two smallest wings hardest to see when their fullest cell has three digits. */
function tenthsOf(board: Board, { cells }: Body): number {
  if (cells.length > 4) return 0;
  const fullest = Math.max(...cells.map((cell) => digitCount(board.candidates(cell))));
  return cells.length - 2 - Math.abs(fullest - 3);
}

function tryWing(board: Board, technique: TechniqueId, body: Body, tip: number): Finding | null {
  const pair = board.candidates(tip);
  const linked = digitsOf(pair).filter((digit) =>
    body.cells.every((cell) => !board.has(cell, digit) || board.sees(cell, tip)),
  );
  if (linked.length === 0) return null;
  const cells = [...body.cells, tip];
  const holders = (digit: number): number[] => cells.filter((cell) => board.has(cell, digit));
  const isRing = linked.length === 2;
  const certain = digitsOf(isRing ? body.digits : pair & ~digitBit(linked[0]));
  const eliminate = certain.flatMap((digit) => board.seeing(holders(digit), digit));
  if (eliminate.length === 0) return null;

  const tell = (words: Words): string => {
    const count = spelled(body.cells.length);
    const opening =
      `In ${words.unit(body.unit)}, ${words.cells(body.cells)} hold ${count} of the digits ` +
      `${words.digits(body.digits)}, and ${words.cell(tip)} is ${words.candidates(tip)}.`;
    if (isRing) {
      return (
        `${opening} Whichever it is, it rules that digit out of the ${count} cells, which must then ` +
        `take all the others. So these ${spelled(cells.length)} cells hold each digit once, and a ` +
        `cell that sees all of a digit's places among them cannot hold it: ${words.cannotBe(eliminate)}.`
      );
    }
    const [link, digit] = [linked[0], certain[0]].map((each) => words.digit(each));
    const places = holders(certain[0]);
    return (
      `${opening} If it is ${link}, it rules ${link} out of the ${count} cells, which must then ` +
      `take all the others, including ${digit}. Either way, ${words.cells(places, 'or')} is ${digit}. ` +
      `${words.seers(eliminate, words.all(places.length))}.`
    );
  };
  const rating = ratingOf(technique, tenthsOf(board, body));
  return { technique, rating, eliminate, basis: cells, tell };
}

/** Wings of `count` cells, the tip included. */
export function largeWing(technique: TechniqueId, count: number): Finder {
  return (board) => {
    const tips = board.cellsWith(2);
    let best: Finding | null = null;
    for (const unit of tips.length > 0 ? board.layout.scan : []) {
      const sets = candidatesByPosition(board, unit);
      firstCombination(sets, count - 1, count, board.budget, (positions, digits) => {
        const body = { unit, cells: board.cellsAt(unit, positions), digits };
        board.budget.spend(10 + tips.length);
        for (const tip of tips) {
          if (board.candidates(tip) & ~digits || body.cells.includes(tip)) continue;
          board.budget.spend(20);
          best = better(best, tryWing(board, technique, body, tip));
        }
        return null;
      });
    }
    return best;
  };
}
