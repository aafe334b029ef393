import { BY_HAND } from '../refusal.js';
import { ASK_AGAIN, type Block, type Hunk, type Row } from '../reply/edit.js';
import { isBlank, isProse } from '../reply/lines.js';
import { type Draft, type Line, NEW_FILE } from './draft.js';
import { isElision } from './elisions.js';
import { locate, type Match } from './locate.js';
import { confusesMasks, writesMask } from './masks.js';
import { excerptOf, nearestLines } from './nearest.js';
import { type Reading, readingsOf } from './readings.js';
import { replacement } from './replacement.js';

/** Why an edit does not fit. The words may quote the reply, so they are masked before they are shown. */
export interface Misfit {
  readonly reason: string;
  readonly remedy: string;
  readonly nearest?: readonly string[];
}

export interface Revision {
  readonly draft: Draft;
  /** Each goes on from the edit's name. */
  readonly warnings: readonly string[];
}

const MORE_CONTEXT = 'Ask for the edit again, with more of the lines around it.';

/** Makes one edit in a draft, or starts a draft if the file does not exist and the edit looks for nothing. */
export function revise(existing: Draft | undefined, edit: Block | Hunk, path: string): Revision | Misfit {
  const draft = existing ?? NEW_FILE;
  const isEmpty = draft.lines.every(({ text }) => isBlank(text));
  const tried: Reading[] = [];
  for (const reading of readingsOf(edit, path)) {
    const seeksNothing = edit.kind === 'hunk' ? reading.search.length === 0 : reading.search.every(isBlank);
    if (seeksNothing && isEmpty) {
      const rows = reading.replace.map((text): Row => ({ mark: '+', text }));
      return rewrite(
        { ...draft, lines: [], finalNewline: true },
        edit,
        path,
        { ...reading, search: [], rows },
        { at: 0 },
      );
    }
    const matches = seeksNothing ? [] : choose(locate(draft, reading), draft, edit, reading);
    const [match] = matches;
    if (matches.length > 1) return ambiguity(matches, draft);
    if (match) return rewrite(draft, edit, path, reading, match);
    tried.push(reading);
  }
  return existing
    ? absence(existing, edit, tried)
    : { reason: 'is for a file that does not exist', remedy: 'Check the path.' };
}

/** A line number that is right picks one of several matches. So does a hunk's word that it ends the file. */
function choose(matches: Match[], { lines }: Draft, edit: Block | Hunk, { search, line }: Reading): Match[] {
  const endsFile = edit.kind === 'hunk' && edit.finalNewline !== undefined;
  const picked = matches.filter(({ at }) =>
    endsFile ? at + search.length === lines.length : line !== undefined && lines[at]?.origin === line,
  );
  return picked.length === 1 ? picked : matches;
}

function ambiguity(matches: readonly Match[], { lines }: Draft): Misfit {
  const numbers = [...new Set(matches.slice(0, 5).map(({ at }) => lines[at]?.origin ?? at + 1))];
  const places = `${numbers.length > 1 ? 'lines' : 'line'} ${numbers.join(', ')}${matches.length > 5 ? ', …' : ''}`;
  return { reason: `matches ${matches.length} places (${places})`, remedy: MORE_CONTEXT };
}

function absence(draft: Draft, edit: Block | Hunk, tried: readonly Reading[]): Misfit {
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

function rewrite(draft: Draft, edit: Block | Hunk, path: string, reading: Reading, match: Match): Revision | Misfit {
  const [start, end] = [match.at, match.at + reading.search.length];
  const matched = draft.lines.slice(start, end);
  if (isDividerInDoubt(draft, path, reading, end))
    return { reason: 'has more than one =======, and the file does not tell which ends SEARCH', remedy: ASK_AGAIN };
  const lines = replacement(matched, reading, match);
  if (!lines) return { reason: 'has indentation that does not fit the file', remedy: ASK_AGAIN };
  const [old, kept] = [new Set(matched), new Set(lines)];
  const [added, removed] = [lines.filter((line) => !old.has(line)), matched.filter((line) => !kept.has(line))];

  if (writesMask(added, matched, draft.original))
    return { reason: 'would write a mask or a stub in the place of real text', remedy: BY_HAND };
  if (confusesMasks(matched, kept))
    return { reason: 'changes lines among masked ones that look alike', remedy: BY_HAND };
  const dropsCode = removed.some(({ text }) => !isBlank(text));
  const elisions = added.filter(({ text }) => isElision(text, path, dropsCode));
  const known = new Set(elisions.length > 0 ? draft.original.map(({ text }) => text.trim()) : []);
  const elision = elisions.find(({ text }) => !known.has(text.trim()));
  if (elision)
    return { reason: `leaves code out ("${excerptOf(elision.text.trim())}")`, remedy: 'Ask for the code in full.' };

  const warnings = [
    removed.some(({ text, shown }) => text !== shown) && 'replaces a line that the model saw only masked.',
    removed.length === 0 && repeatsItself(draft, start, lines, added) && 'adds lines that are already there.',
  ].filter((warning) => warning !== false);
  const saysEnd = edit.kind === 'hunk' && end === draft.lines.length;
  const finalNewline = (saysEnd ? edit.finalNewline : undefined) ?? draft.finalNewline;
  return {
    draft: { ...draft, finalNewline, lines: draft.lines.slice(0, start).concat(lines, draft.lines.slice(end)) },
    warnings,
  };
}

/** SEARCH may have been meant to run on, if the file does. And in code, a divider in REPLACE is the model's slip. */
function isDividerInDoubt({ lines }: Draft, path: string, { doubtedDivider, replace }: Reading, end: number): boolean {
  if (doubtedDivider === undefined) return false;
  if (lines[end]?.text.trim() === doubtedDivider.trim()) return true;
  const isOwn = lines.some(({ text }) => text === doubtedDivider) || replace.some((line) => /^<{5}|"""|'''/.test(line));
  return !isOwn && !isProse(path);
}

/** An edit that only adds still matches after it has been applied. */
function repeatsItself(draft: Draft, start: number, lines: readonly Line[], added: readonly Line[]): boolean {
  const standsAt = (at: number): boolean => lines.every(({ text }, i) => draft.lines[at + i]?.text === text);
  return added.some(({ text }) => /\w/.test(text)) && (standsAt(start) || standsAt(start - added.length));
}
