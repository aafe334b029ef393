import type { Position } from '@germane/core';

/** Puts `text`, which has `\n` line endings, in the place of what lies from `start` up to `end`. */
export interface Splice {
  readonly start: Position;
  readonly end: Position;
  readonly text: string;
}

/**
 * Applies splices to a text as it is stored, with any BOM and any line endings. New lines end as the line that they
 * enter does. Undefined where a splice lies outside the text, or two overlap.
 */
export function spliced(stored: string, splices: readonly Splice[]): string | undefined {
  const lines = linesOf(stored);
  const offsetOf = ({ line, column }: Position): number => {
    const found = lines[line - 1];
    return found && column <= found.length ? found.offset + column : Number.NaN;
  };
  const ordered = splices.toSorted((a, b) => offsetOf(a.start) - offsetOf(b.start));
  let [result, copied] = ['', 0];
  for (const { start, end, text } of ordered) {
    const [from, to] = [offsetOf(start), offsetOf(end)];
    if (!(copied <= from && from <= to)) return undefined;
    const ending = lines[start.line - 1]?.ending || lines[0]?.ending || '\n';
    result += stored.slice(copied, from) + text.split('\n').join(ending);
    copied = to;
  }
  return result + stored.slice(copied);
}

interface Line {
  readonly offset: number;
  readonly length: number;
  readonly ending: string;
}

/** Lines end where the workspace gate ends them: a lone CR does so only in a text that has no LF. */
function linesOf(stored: string): Line[] {
  const lines: Line[] = [];
  let offset = stored.length - stored.replace(/^\uFEFF+/, '').length;
  for (const { 0: ending, index } of stored.matchAll(stored.includes('\n') ? /(?<!\r)\r*\n/g : /\r/g)) {
    lines.push({ offset, length: index - offset, ending });
    offset = index + ending.length;
  }
  return [...lines, { offset, length: stored.length - offset, ending: '' }];
}
