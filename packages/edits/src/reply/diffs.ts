import { interpretHeader, noteExtendedHeader, type PatchHeader } from '@germane/changes/internal';
import { BY_HAND } from '../refusal.js';
import { ASK_AGAIN, ASK_FOR_ALL, type Edit, type Fault, type Hunk, type Naming, type ParsedLines } from './edit.js';
import { type DiffText, isFileHeader, isHunkHeader, type ReadHunk, readHunk } from './hunks.js';
import { indentOf, isBlank, outdented } from './lines.js';

export interface DiffContext {
  readonly isFenced: boolean;
  /** The model is known to have finished, so a hunk that looks short is miscounted. */
  readonly isFinished: boolean;
}

export function startsDiff(lines: readonly string[], index: number): boolean {
  const text = diffText(lines, index, false);
  const first = text.at(index) ?? '';
  return first.startsWith('diff --git ') || isFileHeader(text, index) || isHunkHeader(first);
}

/** Reads one file's part of a unified diff. Hunks without a header belong to the file that `naming` gives. */
export function readDiff(lines: readonly string[], start: number, setting: DiffContext, naming: Naming): ParsedLines {
  const text = diffText(lines, start, setting.isFenced);
  const { header, mode, end: headerEnd } = readHeader(text, start);
  const read: ReadHunk[] = [];
  let end = headerEnd;
  for (let next = afterBlanks(text, end); isHunkHeader(text.at(next)); next = afterBlanks(text, end)) {
    const hunk = readHunk(text, next);
    // Headers with nothing between them are one hunk's anchors.
    const stacked = read.at(-1)?.hunk.rows.length === 0 ? (read.pop()?.hunk.anchors ?? []) : [];
    const anchors = [...stacked, ...(hunk.hunk.anchors ?? [])].slice(-MAX_ANCHORS);
    read.push({ ...hunk, hunk: { ...hunk.hunk, anchors } });
    end = hunk.end;
  }
  const after = text.at(afterBlanks(text, end));
  const isLast = after === undefined && !setting.isFinished;
  if (isLast && (setting.isFenced || looksCut(read, lines.at(-1) === '')))
    return { end, fault: { reason: 'is cut off in the middle of a diff', remedy: ASK_FOR_ALL } };
  const warnings = isLast && isShort(read.at(-1)) ? [SHORT] : [];
  // A sentence before several hunks says nothing about any one of them.
  const sentence = read.length === 1 ? naming.sentence : undefined;
  const hunks = read.map(({ hunk }) => ({ ...hunk, sentence }));
  if (headerEnd === start) return { end, warnings, edits: hunks.map((hunk) => ({ ...naming, ...hunk })) };
  const outcome = editsOf(header, mode, hunks, start + 1);
  return { end, ...outcome, warnings: [...warnings, ...(outcome.warnings ?? [])] };
}

const MAX_ANCHORS = 8;
const SHORT = 'The last hunk has fewer lines than its header counts. Check that the reply is whole.';

function diffText(lines: readonly string[], start: number, isFenced: boolean): DiffText {
  const margin = indentOf(lines[start] ?? '').length;
  const length = lines.at(-1) === '' ? lines.length - 1 : lines.length;
  return { isFenced, at: (index) => (index < length ? outdented(lines[index] ?? '', margin) : undefined) };
}

function afterBlanks(text: DiffText, start: number): number {
  let index = start;
  while (isBlank(text.at(index) ?? 'end')) index++;
  return index;
}

function readHeader(text: DiffText, start: number): { header: PatchHeader; mode?: string; end: number } {
  const header: PatchHeader = {};
  let [index, mode]: [number, string?] = [start];
  if (text.at(index)?.startsWith('diff --git ')) {
    header.names = text.at(index++)?.slice('diff --git '.length);
    for (; noteExtendedHeader(header, text.at(index) ?? ''); index++)
      mode = / (\d{6})$/.exec(text.at(index)?.trimEnd() ?? '')?.[1] ?? mode;
  }
  if (isFileHeader(text, index)) {
    header.minus = text.at(index++)?.slice(4);
    header.plus = text.at(index++)?.slice(4);
  }
  return { header, mode, end: index };
}

function isShort(hunk: ReadHunk | undefined): boolean {
  return hunk?.missing?.some((count) => count > 0) ?? false;
}

/** Whether the last hunk looks cut off, and not just miscounted. */
function looksCut(read: readonly ReadHunk[], endsWithNewline: boolean): boolean {
  const last = read.at(-1);
  if (!last) return false;
  if (last.hunk.rows.every(({ mark }) => mark === ' ')) return true;
  if (!isShort(last)) return false;
  const lacksChanges = last.missing?.[0] !== last.missing?.[1];
  const mark = last.hunk.rows.at(-1)?.mark;
  if (mark !== ' ') return lacksChanges || !endsWithNewline;
  const earlier = read.slice(0, -1);
  return lacksChanges && earlier.length > 0 && earlier.every(({ missing }) => missing?.every((count) => count === 0));
}

function editsOf(header: PatchHeader, mode = '100644', hunks: readonly Hunk[], line: number): Omit<ParsedLines, 'end'> {
  const { file, names } = interpretHeader(header);
  const { path, oldPath = names[1] ?? path, change, modes } = file;
  const unfit = (what: string, remedy: string): { fault: Fault } => ({
    fault: { reason: `has a diff at its line ${line} that ${what}`, remedy },
  });
  if (header.binary) return unfit('changes a binary file', BY_HAND);
  if (!mode.startsWith('100')) return unfit('changes a link or a submodule', BY_HAND);
  if (change === 'copied') return unfit('copies a file', 'Ask for the copy as a new file.');
  if (hunks.length === 0 && change !== 'deleted' && (header.plus || (change === 'modified' && !modes)))
    return unfit('has no hunk', ASK_AGAIN);

  const edits: Edit[] = hunks.map((hunk) => ({ ...hunk, path }));
  if (change === 'added') edits.unshift({ kind: 'create', path, executable: mode === '100755' });
  const isImplied = change === 'modified' && oldPath !== path && /^"?a\//.test(header.minus ?? '');
  if (change === 'renamed' || isImplied) edits.unshift({ kind: 'rename', path, oldPath, isImplied });
  if (change === 'deleted') edits.push({ kind: 'delete', path, listsLines: hunks.length > 0 });
  return {
    edits,
    warnings: modes ? [`The diff at line ${line} of the reply changes a mode, which was left as it is.`] : [],
  };
}
