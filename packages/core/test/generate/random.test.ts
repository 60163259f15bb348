import { describe, expect, it } from 'vitest';
import { Random } from '../../src/generate/random.js';

function draws(seed: string, count: number, limit: number): number[] {
  const random = new Random(seed);
  return Array.from({ length: count }, () => random.below(limit));
}

describe('Random', () => {
  it('gives the same stream on every platform', () => {
    expect(draws('sudoku', 5, 1000)).toMatchInlineSnapshot(`
      [
        307,
        662,
        763,
        943,
        38,
      ]
    `);
  });

  it('gives unlike streams for seeds that are nearly the same', () => {
    const seeds = ['', ' ', '\0', '\0\0', 'ab', 'ba', '数独', '数狭'];
    for (let number = 0; number < 20_000; number++) seeds.push(String(number));
    expect(new Set(seeds.map((seed) => draws(seed, 3, 2 ** 21).join())).size).toBe(seeds.length);
  });

  it('shuffles into every order about equally often', () => {
    const random = new Random('even');
    const counts = new Map<string, number>();
    for (let turn = 0; turn < 24_000; turn++) {
      const order = random.shuffle([1, 2, 3, 4]).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(24);
    expect(Math.min(...counts.values())).toBeGreaterThan(880);
    expect(Math.max(...counts.values())).toBeLessThan(1120);
  });
});
