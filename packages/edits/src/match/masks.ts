import { groupBy } from '@germane/core';
import { hasGateMarks } from '@germane/workspace';
import type { Line } from './draft.js';

/**
 * Whether new lines hold a mask or a stub that stands for real text. One is the file's own text if the lines that
 * were matched, or else the whole file, really hold it and the gate put none like it there.
 */
export function writesMask(added: readonly Line[], matched: readonly Line[], file: readonly Line[]): boolean {
  const written = new Set(added.flatMap(({ text }) => marksIn(text)));
  if (written.size === 0) return false;
  const own = new Set([...ownMarks(matched), ...ownMarks(file)]);
  return [...written].some((mark) => !own.has(mark));
}

/**
 * Whether an edit removes lines among masked lines that look alike and are not. The model could not tell them apart,
 * so nothing says which secret it meant to keep, or where.
 */
export function confusesMasks(matched: readonly Line[], kept: ReadonlySet<Line>): boolean {
  const masked = [...matched.entries()].filter(([, { text, shown }]) => text !== shown);
  return [...groupBy(masked, ([, { shown }]) => shown).values()].some((twins) => {
    if (new Set(twins.map(([, { text }]) => text)).size < 2 || !twins.some(([, line]) => kept.has(line))) return false;
    return matched.slice(twins[0]?.[0], (twins.at(-1)?.[0] ?? 0) + 1).some((line) => !kept.has(line));
  });
}

function ownMarks(lines: readonly Line[]): string[] {
  const made = new Set(lines.flatMap(({ text, shown }) => (text === shown ? [] : marksIn(shown))));
  return lines.flatMap(({ text }) => marksIn(text)).filter((mark) => !made.has(mark));
}

function marksIn(text: string): string[] {
  return text.match(/\[[^[\]]*\]/g)?.filter(hasGateMarks) ?? [];
}
