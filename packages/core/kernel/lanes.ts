import { flipLane } from './bits';
import { RECORDS, RUNNING, VERDICTS } from './layout';

// The same numbers as VerdictCode in src/solve/outcome.ts.
export const UNIQUE: u8 = 0;
export const SOLVED: u8 = 1;
export const MULTIPLE: u8 = 2;
export const NONE: u8 = 3;
export const UNDECIDED: u8 = 5;

// A lane's record, in 32-bit words:  [puzzle][depth][guesses left][verdict so far]

export function startRecord(lane: u32, puzzle: u32, maxGuesses: u32): void {
  store<u32>(lane * 16, puzzle, RECORDS);
  setDepth(lane, 0);
  store<u32>(lane * 16, maxGuesses, RECORDS + 8);
  setVerdict(lane, NONE);
}

export function puzzleOf(lane: u32): u32 {
  return load<u32>(lane * 16, RECORDS);
}

/** How many of the lane's guesses have a digit left to try. */
export function depthOf(lane: u32): u32 {
  return load<u32>(lane * 16, RECORDS + 4);
}

export function setDepth(lane: u32, depth: u32): void {
  store<u32>(lane * 16, depth, RECORDS + 4);
}

/** Counts a guess, or says that the lane has none left. */
export function spendGuess(lane: u32): bool {
  const left = load<u32>(lane * 16, RECORDS + 8);
  store<u32>(lane * 16, left - 1, RECORDS + 8);
  return left !== 0;
}

/** The verdict that stands if the rest of the search finds nothing. */
export function verdictOf(lane: u32): u8 {
  return load<u8>(lane * 16, RECORDS + 12);
}

export function setVerdict(lane: u32, verdict: u8): void {
  store<u8>(lane * 16, verdict, RECORDS + 12);
}

/** Gives a running lane's puzzle its verdict, and frees the lane. */
export function finish(lane: u32, verdict: u8): void {
  store<u8>(puzzleOf(lane), verdict, VERDICTS);
  flipLane(RUNNING, lane);
}
