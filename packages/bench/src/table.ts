/** Prints a Markdown table that also reads well as plain text. */
export function printTable(header: readonly string[], rows: readonly (readonly string[])[]): void {
  const widths = header.map((title, at) =>
    Math.max(title.length, ...rows.map((row) => row[at].length)),
  );
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`;
  console.log(
    [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n') + '\n',
  );
}

/** Three significant digits, and never an exponent. */
export function figure(value: number): string {
  return value >= 100 ? Math.round(value).toLocaleString('en-US') : value.toPrecision(3);
}

export function ratio(value: number): string {
  return `${figure(value)}×`;
}
