import { shapeKey, type Shape } from './shape.js';

/** A row, column or box: cells that hold each digit once. */
export interface Unit {
  readonly kind: 'row' | 'column' | 'box';
  /** Counts within its kind; boxes run left to right, then down. */
  readonly index: number;
  readonly cells: readonly number[];
}

/** How the cells of a shape relate. Cells are numbered row by row. */
export interface Geometry {
  /** Rows, then columns, then boxes. */
  readonly units: readonly Unit[];
  /** For each cell, the places in `units` of its row, its column and, if it has one, its box. */
  readonly unitsOf: readonly (readonly number[])[];
  /** For each cell, the other cells that share a unit with it, ascending. */
  readonly peers: readonly (readonly number[])[];
}

const geometries = new Map<number, Geometry>();

export function geometryOf(shape: Shape): Geometry {
  const key = shapeKey(shape);
  let geometry = geometries.get(key);
  if (geometry === undefined) geometries.set(key, (geometry = buildGeometry(shape)));
  return geometry;
}

function buildGeometry({ size, box }: Shape): Geometry {
  const kinds: Unit['kind'][] = box ? ['row', 'column', 'box'] : ['row', 'column'];
  const units = kinds.flatMap((kind) =>
    Array.from({ length: size }, (_, index) => ({ kind, index, cells: [] as number[] })),
  );
  const unitsOf = Array.from({ length: size * size }, (_, cell) => {
    const row = Math.floor(cell / size);
    const column = cell % size;
    const own = [row, size + column];
    // A band holds as many boxes as a box has rows.
    if (box) own.push(2 * size + row - (row % box[0]) + Math.floor(column / box[1]));
    for (const unit of own) units[unit].cells.push(cell);
    return own;
  });
  let peers: number[][] | undefined;
  const peersOf = (own: number[], cell: number): number[] =>
    [...new Set(own.flatMap((unit) => units[unit].cells))]
      .filter((other) => other !== cell)
      .sort((a, b) => a - b);
  return {
    units,
    unitsOf,
    // Most runs never ask for peers, and they cost more than the rest together.
    get peers() {
      return (peers ??= unitsOf.map(peersOf));
    },
  };
}
