// Go through the ways to fill two or three cells. A way fails if it takes every candidate of a
// witness, a cell that sees them all. A candidate that is only in ways that fail is false.

import { digitBit, digitsOf, listWords, type CellDigit } from '../../grid/index.js';
import type { Board } from '../board.js';
import type { Finder, Finding } from '../finding.js';
import { ratingOf, type TechniqueId } from '../scale.js';
import type { Words } from '../words.js';

/** A digit for each cell, and the witness that they would leave with no candidate, if any. */
interface Filling {
  readonly digits: readonly number[];
  readonly victim: number | undefined;
}

/** The ways to fill the cells in which no two peers are equal. */
function fillingsOf(board: Board, cells: readonly number[], witnesses: number[]): Filling[] {
  const fillings: Filling[] = [];
  const extend = (digits: number[], used: number): void => {
    board.budget.spend(15);
    if (digits.length === cells.length) {
      const victim = witnesses.find((witness) => (board.candidates(witness) & ~used) === 0);
      fillings.push({ digits, victim });
      return;
    }
    const cell = cells[digits.length];
    for (const digit of digitsOf(board.candidates(cell))) {
      if (digits.some((other, at) => other === digit && board.sees(cell, cells[at]))) continue;
      extend([...digits, digit], used | digitBit(digit));
    }
  };
  extend([], 0);
  return fillings;
}

function tellExclusion(
  board: Board,
  cells: readonly number[],
  fillings: readonly Filling[],
  target: CellDigit,
  words: Words,
): string {
  const own = cells.indexOf(target.cell);
  const others = cells.filter((cell) => cell !== target.cell);
  const failures = fillings.flatMap(({ digits, victim }) => {
    if (digits[own] !== target.digit || victim === undefined) return [];
    const way = others.map((cell) => words.holds({ cell, digit: digits[cells.indexOf(cell)] }));
    return `If ${listWords(way)}, nothing is left for ${words.cell(victim)} (${words.candidates(victim)}).`;
  });
  const options = others.map((cell) => `${words.cell(cell)} (${words.candidates(cell)})`);
  return [
    `Suppose ${words.holds(target)}, and try to fill ${listWords(options)}.`,
    ...failures,
    `No other way avoids a repeated digit, so ${words.cannotBe([target])}.`,
  ].join(' ');
}

function tryCells(
  board: Board,
  technique: TechniqueId,
  cells: readonly number[],
  witnesses: number[],
): Finding | null {
  const offered = cells.reduce((digits, cell) => digits | board.candidates(cell), 0);
  const exposed = witnesses.filter((witness) => (board.candidates(witness) & ~offered) === 0);
  if (exposed.length === 0) return null;
  const fillings = fillingsOf(board, cells, exposed);
  for (const [at, cell] of cells.entries()) {
    for (const digit of digitsOf(board.candidates(cell))) {
      const own = fillings.filter(({ digits }) => digits[at] === digit);
      if (own.some(({ victim }) => victim === undefined)) continue;
      return {
        technique,
        rating: ratingOf(technique),
        eliminate: [{ cell, digit }],
        basis: [...cells, ...own.flatMap(({ victim }) => victim ?? [])],
        tell: (words) => tellExclusion(board, cells, own, { cell, digit }, words),
      };
    }
  }
  return null;
}

export function alignedExclusion(technique: TechniqueId, count: number): Finder {
  return (board) => {
    const blanks = board.cellsWith(2, board.size);
    // A witness with more candidates than there are cells to fill always keeps one.
    const small = board.cellsWith(2, count);
    const seenBy = (cell: number, cells: number[]): number[] => {
      board.budget.spend(4 + cells.length);
      return cells.filter((other) => board.sees(cell, other));
    };
    for (const first of blanks) {
      const near = seenBy(first, small);
      for (const second of near.length < 2 ? [] : blanks) {
        const witnesses = second > first ? seenBy(second, near) : [];
        if (witnesses.length < 2) continue;
        const pair = [first, second];
        const thirds = count === 2 ? [] : new Set([...near, ...seenBy(second, small)]);
        let finding = count === 2 ? tryCells(board, technique, pair, witnesses) : null;
        for (const third of thirds) {
          const common = seenBy(third, witnesses);
          if (common.length < 2 || pair.includes(third)) continue;
          finding ??= tryCells(board, technique, [...pair, third], common);
        }
        if (finding !== null) return finding;
      }
    }
    return null;
  };
}
