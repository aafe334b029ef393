import { shortened } from '@germane/core';
import { printable, printToStderr } from '../terminal.js';

const MAX_CELL_LENGTH = 100;

/** One line for each row, in columns. With no rows `whenEmpty` goes to stderr, so that a pipe gets nothing. */
export function table(rows: readonly (readonly (string | number)[])[], whenEmpty: string): string {
  if (rows.length === 0) printToStderr(whenEmpty);
  const cells = rows.map((row) => row.map((cell) => printable(String(cell).replace(/\s+/g, ' '))));
  const widths = (cells[0] ?? []).map((_, i) => cells.reduce((most, row) => Math.max(most, row[i]?.length ?? 0), 0));
  const padded = (cell: string, i: number): string =>
    typeof rows[0]?.[i] === 'number' ? cell.padStart(widths[i] ?? 0) : cell.padEnd(widths[i] ?? 0);
  return cells.map((row) => row.map(padded).join('  ').trimEnd()).join('\n');
}

export function clipped(text: string): string {
  return shortened(text, MAX_CELL_LENGTH);
}

/** `2026-03-01 14:05`, by the local clock. */
export function localTime(iso: string): string {
  const time = new Date(iso);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}
