// A single places a digit: only one answer to some choice is left.

import { candidatesOf, digitsOf, lowestDigit, type CellDigit } from '../../grid/index.js';
import type { Board } from '../board.js';
import type { Finding } from '../finding.js';
import { isSingle, lowestIndex } from '../layout.js';
import { ratingOf } from '../scale.js';
import type { Words } from '../words.js';

export function findFullHouse(board: Board): Finding | null {
  const { scan, units } = board.layout;
  for (const unit of scan) {
    if (!isSingle(board.blanks[unit])) continue;
    const { cells } = units[unit];
    const cell = cells[lowestIndex(board.blanks[unit])];
    const digit = lowestDigit(board.candidates(cell));
    if (digit === 0) continue;
    return {
      technique: 'full-house',
      rating: ratingOf('full-house'),
      place: { cell, digit },
      basis: [],
      cells,
      tell: (words) =>
        `${words.cell(cell)} is the last empty cell of ${words.unit(unit)}, ` +
        `so it takes the missing digit, ${words.digit(digit)}.`,
    };
  }
  return null;
}

export function findHiddenSingle(board: Board): Finding | null {
  const { scan, units } = board.layout;
  for (const unit of scan) {
    if (board.blanks[unit] === 0) continue;
    for (let digit = 1; digit <= board.size; digit++) {
      const places = board.places(unit, digit);
      if (!isSingle(places)) continue;
      const { kind, cells } = units[unit];
      const place = { cell: cells[lowestIndex(places)], digit };
      return {
        technique: 'hidden-single',
        rating: ratingOf('hidden-single', kind === 'box' ? 0 : 3),
        place,
        basis: [board.choice(unit, digit)],
        cells,
        tell: (words) => tellHiddenSingle(board, unit, place, words),
      };
    }
  }
  return null;
}

/** Names few placed digits that shut the unit's other cells, as a person scanning would. */
function tellHiddenSingle(board: Board, unit: number, place: CellDigit, words: Words): string {
  const placed = [...board.cells.keys()].filter((cell) => board.cells[cell] === place.digit);
  const others = board.cellsAt(unit, board.blanks[unit]).filter((cell) => cell !== place.cell);
  const blockers: number[] = [];
  let unexplained = others;
  for (;;) {
    const reach = placed.map((cell) => unexplained.filter((c) => board.sees(cell, c)).length);
    const most = Math.max(0, ...reach);
    if (most === 0) break;
    const blocker = placed[reach.indexOf(most)];
    blockers.push(blocker);
    unexplained = unexplained.filter((cell) => !board.sees(blocker, cell));
  }
  const digit = words.digit(place.digit);
  const claim = words.confined(unit, place.digit);
  const seen = `sees the ${digit} in ${words.cells(blockers, 'or')}`;
  if (unexplained.length === 0) {
    return `${claim}: ${others.length === 1 ? 'the' : 'every'} other empty cell ${seen}.`;
  }
  const when = words.when(unexplained.map((cell) => ({ cell, digit: place.digit })));
  const earlier = `${claim}: it was ruled out of ${words.cells(unexplained)} ${when}`;
  return blockers.length === 0 ? `${earlier}.` : `${earlier}, and every other empty cell ${seen}.`;
}

export function findNakedSingle(board: Board): Finding | null {
  for (let cell = 0; cell < board.cells.length; cell++) {
    if (!isSingle(board.candidates(cell))) continue;
    const digit = lowestDigit(board.candidates(cell));
    return {
      technique: 'naked-single',
      rating: ratingOf('naked-single'),
      place: { cell, digit },
      basis: [cell],
      tell: (words) => {
        const removed = candidatesOf(board, cell) & ~board.candidates(cell);
        const verb = isSingle(removed) ? 'was' : 'were';
        const when = words.when(digitsOf(removed).map((each) => ({ cell, digit: each })));
        const earlier = removed ? `${words.digits(removed)} ${verb} ruled out ${when}, and ` : '';

        return (
          `${words.cell(cell)} can only be ${words.digit(digit)}: ` +
          `${earlier}every other digit is already in its ${words.anyUnit()}.`
        );
      },
    };
  }
  return null;
}
