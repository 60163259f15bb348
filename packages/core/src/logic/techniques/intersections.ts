// Where a box and a line cross: if one of them must have a digit in the shared cells, the other
// cannot have it anywhere else. From the box this is pointing; from the line, claiming.

import type { Board } from '../board.js';
import type { Finder, Finding } from '../finding.js';
import { isSingle, type Crossing } from '../layout.js';
import { ratingOf } from '../scale.js';
import type { Words } from '../words.js';

type Direction = 'pointing' | 'claiming';

/** A digit whose places in a unit all lie in one crossing. */
interface Lock {
  readonly unit: number;
  readonly digit: number;
  readonly crossing: Crossing;
}

/** Visits each lock that removes something, until a visit gives a finding. */
function firstLock(
  board: Board,
  direction: Direction,
  visit: (lock: Lock) => Finding | null,
): Finding | null {
  const { boxes, lines, crossings } = board.layout;
  for (const unit of direction === 'pointing' ? boxes : lines) {
    for (let digit = 1; digit <= board.size; digit++) {
      const places = board.places(unit, digit);
      if (places === 0) continue;
      for (const crossing of crossings[unit]) {
        if (places & ~crossing.here) continue;
        if ((board.places(crossing.other, digit) & ~crossing.there) === 0) continue;
        const finding = visit({ unit, digit, crossing });
        if (finding !== null) return finding;
      }
    }
  }
  return null;
}

function tellLock(board: Board, { unit, digit, crossing }: Lock, words: Words): string {
  const cells = board.cellsAt(unit, board.places(unit, digit));
  return (
    `${words.confined(unit, digit)}, ` +
    `which ${cells.length === 2 ? 'both' : 'all'} lie in ${words.unit(crossing.other)}. ` +
    `So the rest of that ${words.kind(crossing.other)} has no ${words.digit(digit)}`
  );
}

export function lockedCandidates(direction: Direction): Finder {
  return (board) =>
    firstLock(board, direction, (lock) => {
      const { unit, digit, crossing } = lock;
      const choice = board.choice(crossing.other, digit);
      const eliminate = board.answers(choice, board.open[choice] & ~crossing.there);
      return {
        technique: direction,
        rating: ratingOf(direction),
        eliminate,
        basis: [board.choice(unit, digit)],
        tell: (words) => `${tellLock(board, lock, words)}: ${words.cannotBe(eliminate)}.`,
      };
    });
}

/** A lock that leaves the digit one place in a neighbouring unit, so needs no pencil marks. */
export function directLockedCandidates(direction: Direction): Finder {
  const technique = `direct-${direction}` as const;
  return (board) =>
    firstLock(board, direction, (lock) => {
      const { unit, digit, crossing } = lock;
      const { units, crossings } = board.layout;
      for (const { other, there } of crossings[crossing.other]) {
        const left = board.places(other, digit) & ~there;
        if (other === unit || units[other].kind !== units[unit].kind || !isSingle(left)) continue;
        const [cell] = board.cellsAt(other, left);
        return {
          technique,
          rating: ratingOf(technique),
          place: { cell, digit },
          basis: [board.choice(unit, digit), board.choice(other, digit)],
          tell: (words) =>
            `${tellLock(board, lock, words)}, which leaves ${words.cell(cell)} ` +
            `as the only place for ${words.digit(digit)} in ${words.unit(other)}.`,
        };
      }
      return null;
    });
}
