/** Spreads every bit of a word over the whole word, one to one. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/**
 * A stream of random numbers that a string decides. It is the "small fast counting" generator,
 * sfc32, and all its arithmetic is exact, so a seed gives the same stream on every platform.
 */
export class Random {
  private a = 1;
  private b = 2;
  private c = 3;
  private counter = 0;

  constructor(seed: string) {
    for (let at = 0; at < seed.length; at++) {
      this.a ^= scramble(this.next() + seed.charCodeAt(at));
    }
    // Lets the last character reach every word of the state.
    for (let step = 0; step < 12; step++) this.next();
  }

  /** A whole number from 0 to `limit` − 1, for a limit up to 2²¹. */
  below(limit: number): number {
    return (((this.next() >>> 0) * limit) / 0x1_0000_0000) | 0;
  }

  /** Puts the items in random order, in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }

  private next(): number {
    const { a, b, c } = this;
    this.counter = (this.counter + 1) | 0;
    const result = (a + b + this.counter) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result;
  }
}
