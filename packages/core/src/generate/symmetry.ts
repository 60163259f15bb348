/** Where a cell goes, given the number of the last row and column. */
type Move = (row: number, column: number, last: number) => [row: number, column: number];

const halfTurn: Move = (row, column, last) => [last - row, last - column];
const quarterTurn: Move = (row, column, last) => [column, last - row];
const mirror: Move = (row, column, last) => [row, last - column];
const flip: Move = (row, column, last) => [last - row, column];
const diagonal: Move = (row, column) => [column, row];
const antiDiagonal: Move = (row, column, last) => [last - column, last - row];

/** The symmetries that the pattern of givens can have. */
export const SYMMETRIES = [
  'none',
  'rotate180',
  'rotate90',
  'mirror',
  'flip',
  'diagonal',
  'anti-diagonal',
  'both-axes',
  'both-diagonals',
  'dihedral',
] as const;

export type Symmetry = (typeof SYMMETRIES)[number];

/** The moves that keep the pattern, and the other names that people and programs use for it. */
const DEFINITIONS: Record<Symmetry, { moves: Move[]; aliases: string[] }> = {
  none: { moves: [], aliases: ['asymmetric'] },
  rotate180: {
    moves: [halfTurn],
    aliases: ['180', 'rotational', 'rotational180', 'rotation', 'rotate', 'halfturn', 'central'],
  },
  rotate90: { moves: [quarterTurn], aliases: ['90', 'rotational90', 'quarterturn'] },
  mirror: { moves: [mirror], aliases: ['leftright', 'vertical'] },
  flip: { moves: [flip], aliases: ['topbottom', 'horizontal'] },
  diagonal: { moves: [diagonal], aliases: ['maindiagonal'] },
  'anti-diagonal': { moves: [antiDiagonal], aliases: [] },
  'both-axes': { moves: [mirror, flip], aliases: ['doublemirror'] },
  'both-diagonals': { moves: [diagonal, antiDiagonal], aliases: ['doublediagonal'] },
  dihedral: { moves: [mirror, quarterTurn], aliases: ['full', 'all'] },
};

/** The symmetry that a name or an alias stands for, whatever its case and hyphens. */
export function parseSymmetry(text: string): Symmetry | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_ °]/g, '');
  return SYMMETRIES.find((symmetry) =>
    [bare(symmetry), ...DEFINITIONS[symmetry].aliases].includes(bare(text)),
  );
}

/** Cells that a symmetry moves onto each other: they are all givens or all blanks. */
export type Orbit = readonly number[];

export function orbitsOf(size: number, symmetry: Symmetry): Orbit[] {
  const orbits = [];
  for (let first = 0; first < size * size; first++) {
    const orbit = new Set([first]);
    for (const cell of orbit) {
      for (const move of DEFINITIONS[symmetry].moves) {
        const [row, column] = move(Math.floor(cell / size), cell % size, size - 1);
        orbit.add(row * size + column);
      }
    }
    if (Math.min(...orbit) === first) orbits.push([...orbit]);
  }
  return orbits;
}
