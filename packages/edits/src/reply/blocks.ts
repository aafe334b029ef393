import { ASK_AGAIN, ASK_FOR_ALL, type Naming, type ParsedLines } from './edit.js';
import { indentOf, outdented } from './lines.js';

/** Models also write the markers of other tools that they were trained on, and put the path on the first. */
const OPENER = /^(<{5,9}|-{5,9}) *(?:SEARCH>?|(?<=< )ORIGINAL)(?: +(\S+\.\w+))?$/i;
const DIVIDER = /^={5,9}$/;
const CLOSER = /^(?:>{5,9}|\+{5,9}) *(?:REPLACE|(?<=> )UPDATED)(?:`{3,})?$/i;

/**
 * By the index of each SEARCH marker, that of its REPLACE marker. They pair as brackets do, and only at one
 * indentation, so that a block can edit a text that shows blocks.
 */
export function pairMarkers(lines: readonly string[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const open = new Map<number, number[]>();
  for (const [index, line] of lines.entries()) {
    const margin = indentOf(line).length;
    if (OPENER.test(line.trim())) {
      if (!open.has(margin)) open.set(margin, []);
      open.get(margin)?.push(index);
    } else if (CLOSER.test(line.trim())) {
      const opener = open.get(margin)?.pop();
      if (opener !== undefined) pairs.set(opener, index);
    }
  }
  return pairs;
}

/** Whether a line is a block's marker, or was meant as one. */
export function isMarker(line: string): boolean {
  return [OPENER, CLOSER, /^(?:<{3,} *SEARCH>?|>{3,} *REPLACE)$/i].some((marker) => marker.test(line.trim()));
}

/** Reads the block whose first marker is at `start`. */
export function readBlock(
  lines: readonly string[],
  start: number,
  pairs: ReadonlyMap<number, number>,
  naming: Naming,
): ParsedLines {
  const opener = lines[start] ?? '';
  const close = pairs.get(start);
  if (close === undefined) {
    const fault = OPENER.test(opener.trim())
      ? { reason: `is cut off: the block at its line ${start + 1} has no >>>>>>> REPLACE`, remedy: ASK_FOR_ALL }
      : { reason: `has a marker at its line ${start + 1} that belongs to no whole block`, remedy: ASK_AGAIN };
    return { end: start + 1, fault };
  }
  const body = lines.slice(start + 1, close).map((line) => outdented(line, indentOf(opener).length));
  const dividers: number[] = [];
  for (let index = start + 1; index < close; index = (pairs.get(index) ?? index) + 1) {
    if (DIVIDER.test(body[index - start - 1]?.trimEnd() ?? '')) dividers.push(index - start - 1);
  }
  if (dividers.length === 0) {
    const reason = `has no ======= in the block at its line ${start + 1}`;
    return { end: close + 1, fault: { reason, remedy: ASK_AGAIN } };
  }
  const [, marks = '', path] = OPENER.exec(opener.trim()) ?? [];
  const asWide = dividers.filter((index) => body[index]?.trimEnd().length === marks.length);
  const named = path ? { path, sentence: naming.sentence } : naming;
  return { end: close + 1, edits: [{ kind: 'block', ...named, body, dividers: asWide.length ? asWide : dividers }] };
}
