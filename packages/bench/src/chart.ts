import { figure } from './table.js';

interface Bar {
  readonly set: string;
  readonly solver: string;
  /** For each puzzle. */
  readonly seconds: number;
}

const [WIDTH, LEFT, LONGEST, ROW] = [720, 170, 450, 20];

function text(x: number, y: number, words: string, attributes = ''): string {
  const escaped = words.replace(/[<>&]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" ${attributes}>${escaped}</text>`;
}

/** An SVG bar chart of puzzles a second. Each set has its own scale, and its first bar is ours. */
export function drawChart(bars: readonly Bar[]): string {
  const parts = [
    text(16, 28, 'Puzzles a second, one thread, proving uniqueness', 'font-size="16"'),
  ];
  let y = 36;
  for (const set of new Set(bars.map((bar) => bar.set))) {
    const group = bars.filter((bar) => bar.set === set);
    const fastest = Math.min(...group.map(({ seconds }) => seconds));
    parts.push(text(16, (y += ROW + 8), set, 'font-weight="bold"'));
    group.forEach(({ solver, seconds }, at) => {
      const length = Math.max(1, Math.round((LONGEST * fastest) / seconds));
      y += ROW;
      parts.push(
        text(LEFT - 8, y, solver, 'text-anchor="end"'),
        `<rect x="${LEFT}" y="${y - 12}" width="${length}" height="15" fill="${at === 0 ? '#1f6feb' : '#9aa4af'}"/>`,
        text(LEFT + length + 6, y, figure(1 / seconds)),
      );
    });
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y + ROW}" font-family="sans-serif" font-size="13" fill="#1f2328">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...parts,
    '</svg>\n',
  ].join('\n');
}
