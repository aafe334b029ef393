import type { Hunk, Row } from './edit.js';
import { fenceOf, isBlank } from './lines.js';

/** The lines of a diff, without the indentation that they share. */
export interface DiffText {
  at(index: number): string | undefined;
  readonly isFenced: boolean;
}

export interface ReadHunk {
  readonly hunk: Hunk;
  readonly end: number;
  /** How many more lines its header counts than it has, on the old and the new side. */
  readonly missing?: readonly [number, number];
}

export function isHunkHeader(line = ''): boolean {
  return /^@@(?: |@*$|\.\.\.|-\d)/.test(line);
}

/** What a hunk's header says after any line numbers, as a list of one line or none. */
export function anchorIn(header: string): string[] {
  const anchor = header
    .replace(/^@@ ?(?:[-+\d, .]*(?:@@|$))?/, '')
    .replace(/@@\s*$/, '')
    .trim();
  return anchor ? [anchor] : [];
}

export function isFileHeader(text: DiffText, index: number): boolean {
  return /^--- \S/.test(text.at(index) ?? '') && /^\+\+\+ \S/.test(text.at(index + 1) ?? '');
}

/** Models miscount, so a hunk runs as far as its lines look like one. The header's counts only settle doubtful lines. */
export function readHunk(text: DiffText, start: number): ReadHunk {
  const counted = /^@@ ?-(\d+)(?:,(\d+))? \+\d+(?:,(\d+))?/.exec(text.at(start) ?? '');
  let [oldLeft, newLeft] = counted ? [Number(counted[2] ?? 1), Number(counted[3] ?? 1)] : [Number.NaN, Number.NaN];
  const rows: Row[] = [];
  let finalNewline: boolean | undefined;
  let [index, contextUntil, padding] = [start + 1, 0, 0];
  for (; ; index++) {
    const line = text.at(index);
    // With one line left on each side, `--- a` and `+++ b` change `-- a` to `++ b`.
    if (line === undefined || (isBoundary(text, index) && !(oldLeft === 1 && newLeft === 1 && line[0] === '-'))) break;
    const isComplete = oldLeft === 0 && newLeft === 0;
    if (isComplete && line.trimEnd() === '--') break;
    if (!text.isFenced && (isComplete || !counted) && startsList(text, index)) break;
    if (line.startsWith('\\ ')) {
      finalNewline = rows.at(-1)?.mark === '-';
      continue;
    }
    const mark = line[0] === '-' || line[0] === '+' ? line[0] : ' ';
    const isUnmarked = line !== '' && line[0] !== mark;
    if (isUnmarked && index >= contextUntil) {
      contextUntil = text.isFenced || padding === 0 ? nextChange(text, index) : index;
      if (contextUntil === index) break;
    }
    rows.push({ mark, text: (isUnmarked ? line : line.slice(1)).replace(/^\uFEFF/, ''), isBare: line === '' });
    padding = line === '' ? padding + 1 : 0;
    if (mark !== '+') oldLeft--;
    if (mark !== '-') newLeft--;
  }
  // Empty lines at the end are context as far as the counts ask for them. The rest are spacing after the diff.
  const spare = oldLeft === newLeft && oldLeft <= 0 ? Math.min(padding, -oldLeft) : padding;
  const hunk: Hunk = {
    kind: 'hunk',
    rows: rows.slice(0, rows.length - spare),
    ...(counted && { line: Number(counted[1]) }),
    isCounted: oldLeft + spare === 0 && newLeft + spare === 0,
    anchors: anchorIn(text.at(start) ?? ''),
    ...(finalNewline !== undefined && { finalNewline }),
  };
  return { hunk, end: index, ...(counted && { missing: [oldLeft + spare, newLeft + spare] as const }) };
}

function isBoundary(text: DiffText, index: number): boolean {
  const line = text.at(index) ?? '';
  if (isFileHeader(text, index)) return isHunkHeader(text.at(index + 2) ?? '@@');
  return (
    isHunkHeader(line) ||
    /^(?:diff -|Index: |[<-]{5,9} *SEARCH|\*\*\* Begin Patch|<\/(?:think|reasoning))/.test(line) ||
    isFence(line)
  );
}

function isFence(line: string): boolean {
  return /^[`~]/.test(line) && fenceOf(line) !== undefined;
}

/** A Markdown list or rule after the diff, which would read as removed lines. */
function startsList(text: DiffText, index: number): boolean {
  if (text.at(index) !== '' || text.at(index + 1) === '') return false;
  let next = index + 1;
  while (/^- \S|^---$/.test(text.at(next) ?? '')) next++;
  return next > index + 1 && !/^[-+ ]/.test(text.at(next) ?? '');
}

/** The index of the next changed line, or else `start`. Unmarked lines before it are context that lost its space. */
function nextChange(text: DiffText, start: number): number {
  for (let index = start; ; index++) {
    const line = text.at(index);
    if (line === undefined || isBoundary(text, index) || (!text.isFenced && isBlank(line))) return start;
    if (text.isFenced ? /^[-+]/.test(line) : /^(?:\+|-(?! \S|--))/.test(line)) return index;
  }
}
