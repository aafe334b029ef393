import { type DiffLine, GermaneError, type Hunk } from '@germane/core';

export interface ReadHunk {
  readonly hunk: Hunk;
  /** The index of the first line after the hunk. */
  readonly next: number;
  /** How many closing lines of context were absent. Editors and shells trim blank ones from the end of a text. */
  readonly trimmed: number;
}

const HEADER = /^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@/;
/** Mail programs strip the space from a blank line of context, and web pages make it a no-break space. */
const KINDS: Record<string, DiffLine['kind']> = {
  ' ': 'context',
  '': 'context',
  '\xa0': 'context',
  '+': 'added',
  '-': 'removed',
};
const MAX_TRIMMED = 2;

/** Reads the hunk whose header is at `start`. Only the header's counts say where it ends. */
export function readHunk(lines: readonly string[], start: number): ReadHunk {
  const [, oldStart, oldCount = '1', newStart, newCount = '1'] = HEADER.exec(lines[start] ?? '') ?? [];
  if (!oldStart) throw malformed(start, 'is not a hunk header of the form "@@ -1,2 +1,3 @@"');
  // For a side with no lines, the header gives the number of the line before the hunk.
  let [oldLine, newLine] = [Number(oldStart) + Number(oldCount === '0'), Number(newStart) + Number(newCount === '0')];
  const [oldEnd, newEnd] = [oldLine + Number(oldCount), newLine + Number(newCount)];
  const body: DiffLine[] = [];
  let next = start + 1;
  for (; oldLine < oldEnd || newLine < newEnd || lines[next]?.startsWith('\\'); next++) {
    const line = lines[next];
    if (line?.startsWith('\\')) continue;
    const kind = line === undefined ? undefined : KINDS[line.charAt(0)];
    if (line === undefined || !kind) break;
    body.push({ kind, text: line.slice(1), oldLine, newLine });
    if (kind !== 'added') oldLine++;
    if (kind !== 'removed') newLine++;
    if (oldLine > oldEnd || newLine > newEnd) throw miscounted(next, start);
  }
  const trimmed = oldEnd - oldLine;
  const mayBeTrimmed = trimmed <= MAX_TRIMMED && isEnd(lines[next]) && body.some(({ kind }) => kind !== 'context');
  if (trimmed !== newEnd - newLine || (trimmed > 0 && !mayBeTrimmed)) throw cutShort(start, lines[next], next);
  return { hunk: { lines: body }, next, trimmed };
}

/** `index` counts from 0. The line itself is not quoted, as it has not been masked. */
export function malformed(index: number, problem: string): GermaneError {
  const remedy = 'Make the patch again with `git diff` or `diff -u`, and pass it on unedited.';
  return new GermaneError('malformed-diff', `Line ${index + 1} of the patch ${problem}.`, remedy);
}

export function miscounted(index: number, header: number): GermaneError {
  return malformed(index, `is one more than the hunk header on line ${header + 1} counts`);
}

function cutShort(header: number, line: string | undefined, index: number): GermaneError {
  if (line === undefined) return malformed(header, 'starts a hunk that has fewer lines than it counts');
  return malformed(index, `should go on with the hunk from line ${header + 1}, but starts with no space, "+" or "-"`);
}

function isEnd(line: string | undefined): boolean {
  return line === undefined || /^(?:```|~~~)/.test(line);
}
