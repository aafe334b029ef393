/** The first row is the heading. */
export type Table = readonly (readonly string[])[];

export function markdownOf([heading = [], ...rows]: Table): string {
  const widths = heading.map((title, i) => Math.max(3, title.length, ...rows.map((row) => row[i]?.length ?? 0)));
  const line = (cells: readonly string[]): string =>
    `| ${widths.map((width, i) => (cells[i] ?? '').padEnd(width)).join(' | ')} |`;
  return [heading, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

/** By nearest rank, so it is always a value that was measured. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function duration(ms: number): string {
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(2)} s`;
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 2 ** 20)} MB`;
}

/** The cells for a figure of which less is better: ours, the peer's, and how many times ours that is. */
export function compared(ours: number, theirs: number | undefined, format: (value: number) => string): string[] {
  return theirs === undefined ? [format(ours)] : [format(ours), format(theirs), `${(theirs / ours).toFixed(1)}×`];
}
