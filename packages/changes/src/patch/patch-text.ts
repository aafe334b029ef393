import { splitLines } from '@germane/core';

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colours start with an escape character
const COLOUR = /\x1b\[[\d;]*[mK]/g;

/** The lines of a patch, without what terminals, editors and mail programs added. Each keeps its number. */
export function patchLines(text: string): string[] {
  return withoutMargin(withoutColours(splitLines(text)));
}

/** Colour codes are kept if no hunk header has them, since they are then part of the files' text. */
function withoutColours(lines: string[]): string[] {
  const isColoured = lines.some((line) => line.startsWith('\x1b[') && line.includes('@@'));
  return isColoured || !lines.some((line) => line.startsWith('@@'))
    ? lines.map((line) => line.replace(COLOUR, ''))
    : lines;
}

/** Takes off the indentation or quote marks that the first header has. */
function withoutMargin(lines: string[]): string[] {
  const header = /^([ \t>]*)(?:diff --git |@@ -\d)/;
  if (lines.some((line) => /^(?:diff --git |@@ -\d)/.test(line))) return lines;
  const margin = header.exec(lines.find((line) => header.test(line)) ?? '')?.[1] ?? '';
  return lines.map((line) => (line.startsWith(margin) || line === margin.trimEnd() ? line.slice(margin.length) : line));
}
