/** A table as Prettier lays it out, so that it can be pasted into the docs. Row 0 is the head. */
export function table(rows: string[][]) {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  const [head, ...body] = rows;
  return [head, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n');
}

export function figure(value: number, digits = 0) {
  const precision = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString('en-US', precision);
}
