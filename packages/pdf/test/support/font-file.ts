// Makes font files, so that the tests need none from the system. Every glyph is a triangle.

/** Big-endian 16-bit words. A 32-bit field is two of them. */
const words = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer).swap16();
const long = (value: number) => [value >>> 16, value & 0xffff];
const zeros = (count: number) => new Array<number>(count).fill(0);

export interface FontPlan {
  readonly characters: string;
  /** In thousandths of an em. */
  readonly advance?: number;
}

function tablesOf({ characters, advance = 600 }: FontPlan): Record<string, Buffer> {
  const codes = [...new Set(characters)]
    .map((one) => one.codePointAt(0) ?? 0)
    .sort((a, b) => a - b);
  const glyphs = [0, ...codes];
  const outline = Buffer.concat([
    words(1, 0, 0, 500, 700, 2, 0),
    Buffer.from([1, 1, 1]),
    words(0, 500, -250, 0, 0, 700),
    Buffer.from([0]),
  ]);
  const name = Buffer.from('Triangles', 'utf16le').swap16();
  return {
    cmap: words(
      ...[0, 1, 3, 10, ...long(12)],
      ...[12, 0, ...long(16 + 12 * codes.length), 0, 0, ...long(codes.length)],
      ...codes.flatMap((code, index) => [...long(code), ...long(code), ...long(index + 1)]),
    ),
    glyf: Buffer.concat(glyphs.map(() => outline)),
    head: words(1, ...zeros(5), 0x5f0f, 0x3cf5, 0, 1000, ...zeros(10), 500, 700, ...zeros(5)),
    hhea: words(1, 0, 800, -200, 0, advance, ...zeros(11), glyphs.length),
    hmtx: words(...glyphs.flatMap(() => [advance, 0])),
    loca: words(...[...glyphs, 0].map((_, index) => (index * outline.length) / 2)),
    maxp: words(1, 0, glyphs.length, ...zeros(13)),
    name: Buffer.concat([words(0, 1, 18, 3, 1, 0x409, 6, name.length, 0), name]),
    post: words(3, ...zeros(15)),
  };
}

/** A TrueType font, for a file in which it starts at `start`. */
export function fontFile(plan: FontPlan, start = 0): Buffer {
  const tables = Object.entries(tablesOf(plan));
  let offset = start + 12 + 16 * tables.length;
  const directory = tables.flatMap(([tag, { length }]) => {
    offset += length;
    return [Buffer.from(tag), words(0, 0, ...long(offset - length), ...long(length))];
  });
  const header = words(1, 0, tables.length, 0, 0, 0);
  return Buffer.concat([header, ...directory, ...tables.map(([, table]) => table)]);
}

/** A TrueType collection of two fonts. */
export function collectionFile(first: FontPlan, second: FontPlan): Buffer {
  const start = 20;
  const next = start + fontFile(first).length;
  const header = [Buffer.from('ttcf'), words(1, 0, ...long(2), ...long(start), ...long(next))];
  return Buffer.concat([...header, fontFile(first, start), fontFile(second, next)]);
}
