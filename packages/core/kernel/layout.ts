// The kernel's memory. Nothing is allocated: every address is a constant.
//
// A lane holds one puzzle. A mask is a 128-bit vector with one bit for each lane, so one logical
// instruction on masks works on 128 puzzles. Digits count from 0 here, and cells run row by row.

export const LANES: u32 = 128;
export const CELLS: u32 = 81;
export const MASK: u32 = 16;

/** Nine masks, one for each digit. */
export const DIGITS: u32 = 9 * MASK;

/** A mask for each cell, padded to whole blocks of 16 for transposing. */
export const PLANE: u32 = 96 * MASK;

/**
 * Where each digit may still stand.
 *
 *   cell 0              cell 1                    cell 80
 *   [d0][d1] … [d8]     [d0][d1] … [d8]     …     [d0][d1] … [d8]
 */
export const CANDIDATES: u32 = 1024;

/**
 * Whether a digit may still stand in a triad: the three cells that a box shares with a line.
 *
 *   box 0                                                          box 1
 *   row 0         row 1   row 2   column 0   column 1   column 2   row 0
 *   [d0] … [d8]   […]     […]     […]        […]        […]        […]     …
 */
export const TRIADS: u32 = CANDIDATES + CELLS * DIGITS;
export const BOX_TRIADS: u32 = 6 * DIGITS;

/** For the box in hand: the digits that have two places or more. */
export const UNPLACED: u32 = TRIADS + 9 * BOX_TRIADS;

/** The cells with two candidates or more. The others are settled. */
export const OPEN: u32 = UNPLACED + DIGITS;

/** Single masks that say what the last sweep found, and what the lanes are about to do. */
export const DEAD: u32 = OPEN + PLANE;
export const PROGRESSED: u32 = DEAD + MASK;
export const UNFINISHED: u32 = PROGRESSED + MASK;
export const RUNNING: u32 = UNFINISHED + MASK;
export const PARKED: u32 = RUNNING + MASK;
export const UNDOING: u32 = PARKED + MASK;
export const LOADING: u32 = UNDOING + MASK;

/** Room for four planes on their way to or from slices, and for the slices (see transpose.ts). */
export const PLANES: u32 = LOADING + MASK;
export const SLICES: u32 = PLANES + 4 * PLANE;
export const HALF_TURNED: u32 = SLICES + 4 * PLANE;

/** The candidates before the last sweeps, from which a dead lane gets its settled digits back. */
export const SAVED: u32 = HALF_TURNED + 16 * MASK;

/** For each cell, the set of its peers: cells 0 to 63 in one word and the rest in another. */
export const PEERS: u32 = SAVED + CELLS * DIGITS;

/** A record for each lane (see lanes.ts). */
export const RECORDS: u32 = PEERS + CELLS * 16;

/** A frame for each depth and lane (see search.ts). Each guess settles a cell, so 81 are enough. */
export const FRAMES: u32 = RECORDS + LANES * 16;

/** The most puzzles in one call. */
export const CAPACITY: u32 = 16384;

/** A verdict byte for each puzzle. */
export const VERDICTS: u32 = FRAMES + CELLS * LANES * 16;

/** The puzzles end to end, a byte a cell. A puzzle's first solution takes its place. */
export const GRIDS: u32 = VERDICTS + CAPACITY;

/** Vector loads run a little past the last grid. */
export const END: u32 = GRIDS + CAPACITY * CELLS + MASK;
