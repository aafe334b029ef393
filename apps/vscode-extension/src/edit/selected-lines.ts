import { type LineRange, lineRange } from '@germane/core';

interface Position {
  readonly line: number;
  readonly character: number;
}

export interface SelectedLines {
  readonly lines: LineRange;
  readonly isCursor: boolean;
}

/** A selection that ends at the start of a line does not include that line. */
export function selectedLines(
  { start, end }: { readonly start: Position; readonly end: Position },
  text: string,
): SelectedLines {
  // An editor shows an empty line after the last line break, which the file does not have.
  const lastLine = text.replace(/\r?\n$/, '').split('\n').length;
  const first = Math.min(start.line + 1, lastLine);
  const last = Math.max(first, Math.min(end.character === 0 ? end.line : end.line + 1, lastLine));
  return { lines: lineRange(first, last), isCursor: start.line === end.line && start.character === end.character };
}

/** As the lines of a target. A bare cursor gives one line, which the engine takes for the symbol there. */
export function targetLines({ lines, isCursor }: SelectedLines): string {
  return isCursor ? `${lines.startLine}` : `${lines.startLine}-${lines.endLine}`;
}
