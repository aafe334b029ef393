import { BY_HAND } from '../refusal.js';
import { ASK_AGAIN, type Block, type Hunk, type Row } from '../reply/edit.js';
import { isBlank, isProse } from '../reply/lines.js';
import { type Draft, type Line, NEW_FILE } from './draft.js';
import { locate, type Match } from './locate.js';
import { confusesMasks, writesMask } from './masks.js';
import { type Mismatch, MORE_CONTEXT } from './mismatch.js';
import { excerptOf, nearestLines } from './nearest.js';
import { type FileFacts, place } from './place.js';
import { type Reading, readingsOf } from './readings.js';
import { replacement } from './replacement.js';
import { standInsOf } from './stand-ins.js';

export interface Revision {
  readonly draft: Draft;
  /** Each completes a sentence that starts with the edit's name. */
  readonly warnings: readonly string[];
}

export interface Target extends FileFacts {
  readonly path: string;
  /** Write a stand-in as it is, with a warning. */
  readonly force?: boolean;
}

/** Makes one edit in a draft, or starts a draft if the file does not exist and the edit looks for nothing. */
export function revise(existing: Draft | undefined, edit: Block | Hunk, target: Target): Revision | Mismatch {
  const draft = existing ?? NEW_FILE;
  const isEmpty = draft.lines.every(({ text }) => isBlank(text));
  const tried: Reading[] = [];
  for (const reading of readingsOf(edit, target.path)) {
    const seeksNothing = edit.kind === 'hunk' ? reading.search.length === 0 : reading.search.every(isBlank);
    const finalNewline = edit.kind === 'hunk' ? edit.finalNewline : undefined;
    if (seeksNothing && isEmpty) {
      const rows = reading.replace.map((text): Row => ({ mark: '+', text }));
      const blank = { ...draft, lines: [], finalNewline: true };
      return rewrite(blank, target, { ...reading, search: [], rows }, { at: 0 }, finalNewline);
    }
    const appends = seeksNothing && edit.kind === 'hunk' && edit.endsFile;
    const match = appends ? { at: draft.lines.length } : !seeksNothing && place(draft, edit, reading, target);
    if (match) return 'reason' in match ? match : rewrite(draft, target, reading, match, finalNewline);
    tried.push(reading);
  }
  const missing = { reason: 'is for a file that does not exist', remedy: 'Check the path.' };
  return { ...(existing ? notFound(existing, edit, tried) : missing), isAbsent: true };
}

/** Gives a file new text. A line that the text repeats as the model saw it keeps its real bytes. */
export function reviseWhole(draft: Draft, replace: readonly string[], target: Target): Revision | Mismatch {
  const given = new Set(replace);
  const search = draft.lines.map(({ text, shown }) => (given.has(text) ? text : shown));
  return rewrite(draft, target, { search, replace }, { at: 0 });
}

function notFound(draft: Draft, edit: Block | Hunk, tried: readonly Reading[]): Mismatch {
  const applied = tried.some(({ search, replace }) => {
    const known = new Set(search.map((line) => line.trim()));
    const isTelling = replace.some((line) => /\w/.test(line) && !known.has(line.trim())) || replace.length >= 3;
    return isTelling && locate(draft, { search: replace, replace, isWholeLines: true }).length === 1;
  });
  if (applied) return { reason: 'looks already applied: the file has its new lines', remedy: 'Leave that edit out.' };
  const search = tried[0]?.search ?? [];
  if (search.every(isBlank)) {
    const reason =
      edit.kind === 'hunk' ? 'has no old lines to find its place by' : 'creates a file that already exists';
    return { reason, remedy: MORE_CONTEXT };
  }
  const remedy = 'The file may have changed since the request. Ask again, or correct the old lines in the reply.';
  return { reason: 'matches nothing', remedy, nearest: nearestLines(draft.original, search) };
}

/** `newlineAtEnd` counts only if the match ends the file. */
function rewrite(
  draft: Draft,
  { path, force }: Target,
  reading: Reading,
  match: Match,
  newlineAtEnd?: boolean,
): Revision | Mismatch {
  const [start, end] = [match.at, match.at + reading.search.length];
  const matched = draft.lines.slice(start, end);
  if (isDividerInDoubt(draft, path, reading, end))
    return { reason: 'has more than one =======, and the file does not tell which ends SEARCH', remedy: ASK_AGAIN };
  if (reading.rival && locate(draft, reading.rival, (at) => at === start).length > 0)
    return { reason: 'has a blank line without a mark, which may be old or new', remedy: ASK_AGAIN };
  const lines = replacement(matched, reading, match);
  if (!lines) return { reason: 'has indentation that does not fit the file', remedy: ASK_AGAIN };
  const [old, kept] = [new Set(matched), new Set(lines)];
  const [added, removed] = [lines.filter((line) => !old.has(line)), matched.filter((line) => !kept.has(line))];

  if (writesMask(added, matched, draft.original))
    return { reason: 'would write a mask or a stub in the place of real text', remedy: BY_HAND };
  if (confusesMasks(matched, kept))
    return { reason: 'changes lines among masked ones that look alike', remedy: BY_HAND };
  const standIns = standInsOf(matched, lines, path);
  const known = new Set(standIns.length > 0 ? draft.original.map(({ text }) => text.trim()) : []);
  const certain = standIns.find(({ line, isCertain }) => isCertain && !known.has(line));
  if (certain && !force) {
    const remedy = 'Ask for the code in full. If the line is meant as it is, add --force.';
    return { reason: `leaves code out ("${excerptOf(certain.line)}")`, remedy, action: 'force-edit' };
  }
  const suspect = certain ?? standIns.find(() => removed.length > 0);

  const warnings = [
    suspect !== undefined && `may leave code out: check that "${excerptOf(suspect.line)}" stands for none.`,
    removed.some(({ text, shown }) => text !== shown) && 'replaces a line that the model saw only masked.',
    removed.length === 0 && isAlreadyThere(draft, start, lines, added) && 'adds lines that are already there.',
  ].filter((warning) => warning !== false);
  const finalNewline = (end === draft.lines.length ? newlineAtEnd : undefined) ?? draft.finalNewline;
  return {
    draft: { ...draft, finalNewline, lines: draft.lines.slice(0, start).concat(lines, draft.lines.slice(end)) },
    warnings,
  };
}

/** The divider may be a part of SEARCH if the file has one at that point. In code, one inside REPLACE is a mistake. */
function isDividerInDoubt({ lines }: Draft, path: string, { doubtedDivider, replace }: Reading, end: number): boolean {
  if (doubtedDivider === undefined) return false;
  if (lines[end]?.text.trim() === doubtedDivider.trim()) return true;
  const isOwn = lines.some(({ text }) => text === doubtedDivider) || replace.some((line) => /^<{5}|"""|'''/.test(line));
  return !isOwn && !isProse(path);
}

/** Whether the file has the added lines already. An edit that only adds still matches after it has been applied. */
function isAlreadyThere(draft: Draft, start: number, lines: readonly Line[], added: readonly Line[]): boolean {
  const standsAt = (at: number): boolean => lines.every(({ text }, i) => draft.lines[at + i]?.text === text);
  return added.some(({ text }) => /\w/.test(text)) && (standsAt(start) || standsAt(start - added.length));
}
