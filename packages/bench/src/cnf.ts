import { geometryOf, type Grid } from '@sudoku-kit/core/grid';

/**
 * The usual SAT encoding, in DIMACS form: a variable for each digit at each cell; exactly one
 * digit in a cell and one place for a digit in a unit, pair by pair; a unit clause for a given.
 * @param excluded A solution to rule out.
 */
export function encodeCnf({ shape, cells }: Grid, excluded?: Uint8Array): string {
  const { size } = shape;
  const variable = (cell: number, digit: number): number => cell * size + digit;
  const digits = Array.from({ length: size }, (_, offset) => offset + 1);
  const groups = [
    ...[...cells.keys()].map((cell) => digits.map((digit) => variable(cell, digit))),
    ...geometryOf(shape).units.flatMap((unit) =>
      digits.map((digit) => unit.cells.map((cell) => variable(cell, digit))),
    ),
  ];
  const clauses: string[] = [];
  for (const group of groups) {
    clauses.push(group.join(' '));
    group.forEach((a, at) => group.slice(at + 1).forEach((b) => clauses.push(`-${a} -${b}`)));
  }
  cells.forEach((digit, cell) => digit !== 0 && clauses.push(`${variable(cell, digit)}`));
  if (excluded)
    clauses.push(Array.from(excluded, (digit, cell) => -variable(cell, digit)).join(' '));
  return `p cnf ${size ** 3} ${clauses.length}\n${clauses.join(' 0\n')} 0\n`;
}

/** The solution in a SAT solver's output, or `null` if it found none. */
export function decodeModel({ shape: { size } }: Grid, output: string): Uint8Array | null {
  if (!/^s SATISFIABLE/m.test(output)) return null;
  const cells = new Uint8Array(size * size);
  const literals = (output.match(/^v .*/gm) ?? []).flatMap((line) => line.split(' ').map(Number));
  for (const variable of literals.filter((literal) => literal > 0)) {
    cells[Math.floor((variable - 1) / size)] = ((variable - 1) % size) + 1;
  }
  return cells;
}
