/** Whole lines, counted from 1, both ends included. */
export interface LineRange {
  readonly startLine: number;
  readonly endLine: number;
}

/** Lines of one file. The path is relative to the workspace root, with `/`. */
export interface Span extends LineRange {
  readonly path: string;
}

/** The line counts from 1. The column counts UTF-16 code units from 0. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Lines as git and editors count them: a final newline ends the last line and starts no other. */
export function splitLines(text: string): string[] {
  const lines = text.includes('\r') ? text.split(/\r?\n/) : text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export function lineRange(startLine: number, endLine: number = startLine): LineRange {
  return { startLine, endLine };
}

export function lineCount({ startLine, endLine }: LineRange): number {
  return endLine - startLine + 1;
}

export function linesIn(lines: readonly string[], { startLine, endLine }: LineRange): string[] {
  return lines.slice(startLine - 1, endLine);
}

export function hasLine(range: LineRange, line: number): boolean {
  return range.startLine <= line && line <= range.endLine;
}

export function contains(outer: LineRange, inner: LineRange): boolean {
  return outer.startLine <= inner.startLine && inner.endLine <= outer.endLine;
}

export function overlaps(a: LineRange, b: LineRange): boolean {
  return a.startLine <= b.endLine && b.startLine <= a.endLine;
}

/** The first `lines` lines of a range, or all of a shorter one. */
export function headOf({ startLine, endLine }: LineRange, lines: number): LineRange {
  return lineRange(startLine, Math.min(endLine, startLine + lines - 1));
}

/** Adds `margin` lines on each side, without leaving `bounds`. */
export function widen(range: LineRange, margin: number, bounds: LineRange): LineRange {
  return lineRange(
    Math.max(bounds.startLine, range.startLine - margin),
    Math.min(bounds.endLine, range.endLine + margin),
  );
}

/** Sorts ranges and joins those that overlap, touch, or are at most `gap` lines apart. */
export function mergeRanges(ranges: readonly LineRange[], gap = 0): LineRange[] {
  const merged: LineRange[] = [];
  for (const { startLine, endLine } of ranges.toSorted((a, b) => a.startLine - b.startLine)) {
    const last = merged.at(-1);
    if (last && startLine <= last.endLine + gap + 1) {
      merged[merged.length - 1] = lineRange(last.startLine, Math.max(last.endLine, endLine));
    } else {
      merged.push(lineRange(startLine, endLine));
    }
  }
  return merged;
}

/** `12` or `12-19`. */
export function formatRange({ startLine, endLine }: LineRange): string {
  return startLine === endLine ? `${startLine}` : `${startLine}-${endLine}`;
}
