// The kernel's entry points, and the round that drives the lanes.

import { and, but, flipLane, halfOf, laneCount, noLanes, or } from './bits';
import { listPeers } from './choice';
import { loadPuzzles, storeSolutions } from './exchange';
import {
  finish,
  MULTIPLE,
  NONE,
  setVerdict,
  SOLVED,
  startRecord,
  UNIQUE,
  verdictOf,
} from './lanes';
import {
  CAPACITY,
  DEAD,
  END,
  GRIDS,
  LANES,
  LOADING,
  PARKED,
  PROGRESSED,
  RUNNING,
  UNFINISHED,
  VERDICTS,
} from './layout';
import { backtrack, guess, save } from './search';
import { publishAll, sweep } from './sweep';

export const capacity = CAPACITY;
export const grids = GRIDS;
export const verdicts = VERDICTS;

export let guesses: u32 = 0;
export let sweeps: u32 = 0;

let puzzleCount: u32 = 0;
let nextPuzzle: u32 = 0;
let maxGuesses: u32 = 0;
let stopsAtFirst = false;
let idleness: u32 = 0;

memory.grow(<i32>(END >> 16) + 1 - memory.size());
listPeers();

function park(lanes: v128): void {
  for (let first: u32 = 0; first < LANES; first += 64) {
    for (let rest = halfOf(lanes, first); rest !== 0; rest &= rest - 1) {
      const lane = first + <u32>ctz(rest);
      if (verdictOf(lane) === NONE) flipLane(PARKED, lane);
      else finish(lane, MULTIPLE);
    }
  }
}

function unpark(lanes: v128): void {
  storeSolutions(lanes);
  v128.store(PARKED, noLanes());
  for (let first: u32 = 0; first < LANES; first += 64) {
    for (let rest = halfOf(lanes, first); rest !== 0; rest &= rest - 1) {
      const lane = first + <u32>ctz(rest);
      if (stopsAtFirst) finish(lane, SOLVED);
      else setVerdict(lane, UNIQUE);
    }
  }
}

function refill(): void {
  v128.store(LOADING, noLanes());
  const free = v128.not(v128.load(RUNNING));
  for (let first: u32 = 0; first < LANES; first += 64) {
    for (let rest = halfOf(free, first); rest !== 0 && nextPuzzle < puzzleCount; rest &= rest - 1) {
      const lane = first + <u32>ctz(rest);
      startRecord(lane, nextPuzzle++, maxGuesses);
      flipLane(LOADING, lane);
    }
  }
  const lanes = v128.load(LOADING);
  v128.store(RUNNING, or(v128.load(RUNNING), lanes));
  if (v128.any_true(lanes)) loadPuzzles(lanes);
}

function round(): void {
  const active = but(v128.load(RUNNING), v128.load(PARKED));
  let retreating = and(active, v128.load(DEAD));
  const alive = but(active, retreating);
  const stalled = but(and(alive, v128.load(UNFINISHED)), v128.load(PROGRESSED));
  park(but(alive, v128.load(UNFINISHED)));
  if (v128.any_true(stalled)) {
    guesses += guess(stalled);
    save(stalled);
  }
  const parked = v128.load(PARKED);
  idleness += LANES - laneCount(but(v128.load(RUNNING), parked));
  const isExchanging = idleness >= 32;
  if (isExchanging && v128.any_true(parked)) {
    unpark(parked);
    retreating = or(retreating, and(parked, v128.load(RUNNING)));
  }
  if (v128.any_true(retreating)) backtrack(retreating);
  if (isExchanging) {
    idleness = 0;
    refill();
  }
  v128.store(DEAD, noLanes());
  publishAll();
  sweep();
  sweep();
  sweeps += 2;
}

/** Whether each byte of the first `count` grids is a digit or 0. */
export function holdsDigits(count: u32): bool {
  const end = GRIDS + count * 81;
  v128.store(end, noLanes());
  let highest = noLanes();
  for (let at = GRIDS; at < end; at += 16) highest = i8x16.max_u(highest, v128.load(at));
  return !v128.any_true(i8x16.gt_u(highest, i8x16.splat(9)));
}

/** Solves the first `count` grids. */
export function solve(count: u32, isAny: bool, guessLimit: u32): void {
  puzzleCount = count;
  nextPuzzle = 0;
  stopsAtFirst = isAny;
  maxGuesses = guessLimit;
  guesses = 0;
  sweeps = 0;
  while (nextPuzzle < puzzleCount || v128.any_true(v128.load(RUNNING))) round();
}
