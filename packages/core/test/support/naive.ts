import type { Grid } from '../../src/grid/index.js';

// A check on the engines, so it shares no code with them, not even the grid layer's units.

function peersOf({ shape: { size, box }, cells }: Grid): number[][] {
  const all = Array.from(cells, (_, cell) => cell);
  const row = (cell: number) => Math.floor(cell / size);
  const column = (cell: number) => cell % size;
  const shareBox = (a: number, b: number) =>
    box !== null &&
    Math.floor(row(a) / box[0]) === Math.floor(row(b) / box[0]) &&
    Math.floor(column(a) / box[1]) === Math.floor(column(b) / box[1]);
  return all.map((a) =>
    all.filter((b) => a !== b && (row(a) === row(b) || column(a) === column(b) || shareBox(a, b))),
  );
}

const knownPeers = new Map<string, number[][]>();

function cachedPeers(grid: Grid): number[][] {
  const key = JSON.stringify(grid.shape);
  const peers = knownPeers.get(key) ?? peersOf(grid);
  knownPeers.set(key, peers);
  return peers;
}

function hasDuplicate(grid: Grid): boolean {
  const { cells } = grid;
  return cachedPeers(grid).some(
    (peers, cell) => cells[cell] !== 0 && peers.some((peer) => cells[peer] === cells[cell]),
  );
}

/** Up to `limit` solutions, ascending. It has no budget, and sparse impossible grids hang it. */
export function naiveSolutions(grid: Grid, limit = Infinity): Uint8Array[] {
  if (hasDuplicate(grid)) return [];
  const peers = cachedPeers(grid);
  const cells = Uint8Array.from(grid.cells);
  const digits = Array.from({ length: grid.shape.size }, (_, index) => index + 1);
  const solutions: Uint8Array[] = [];

  function fill(): void {
    let best: { cell: number; options: number[] } | undefined;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== 0) continue;
      const taken: boolean[] = new Array(digits.length + 1);
      for (const peer of peers[cell]) taken[cells[peer]] = true;
      const options = digits.filter((digit) => !taken[digit]);
      if (!best || options.length < best.options.length) best = { cell, options };
      if (options.length < 2) break;
    }
    if (!best) {
      solutions.push(cells.slice());
      return;
    }
    for (const digit of best.options) {
      if (solutions.length >= limit) break;
      cells[best.cell] = digit;
      fill();
    }
    cells[best.cell] = 0;
  }

  if (limit > 0) fill();
  return solutions.sort(Buffer.compare);
}

export function naiveVerdict(grid: Grid): 'conflict' | 'none' | 'unique' | 'multiple' {
  if (hasDuplicate(grid)) return 'conflict';
  return (['none', 'unique', 'multiple'] as const)[naiveSolutions(grid, 2).length];
}
