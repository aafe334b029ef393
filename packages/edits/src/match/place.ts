import { type Definition, hasLine, isCallable, type LineRange, lineRange, overlaps } from '@germane/core';
import type { Block, Hunk } from '../reply/edit.js';
import { isBlank } from '../reply/lines.js';
import { placesAt } from '../reply/naming.js';
import { agreesBelow, type Scope, scopesOf } from './anchors.js';
import type { Draft } from './draft.js';
import { locate, type Match } from './locate.js';
import { type Mismatch, MORE_CONTEXT } from './mismatch.js';
import { excerptOf } from './nearest.js';
import type { Reading } from './readings.js';

/** What is known of a file before the edits, other than its text. */
export interface FileFacts {
  readonly definitions: readonly Definition[];
  /** The lines that the user asked to have changed. */
  readonly selection?: LineRange;
}

/** A clue to where an edit starts, which may be wrong. */
interface Hint {
  readonly name: string;
  readonly holdsAt: (at: number) => boolean;
}

/**
 * The one match that an edit is for, or why that is in doubt. Undefined if the file lacks its old lines. Anchors limit
 * the matches, and a line number or the selection picks among them. Any clue that points at another is a refusal.
 */
export function place(
  draft: Draft,
  edit: Block | Hunk,
  reading: Reading,
  facts: FileFacts,
): Match | Mismatch | undefined {
  const everywhere = locate(draft, reading);
  if (everywhere.length === 0) return undefined;
  const matches = edit.kind === 'hunk' ? anchored(draft, edit, reading, facts, everywhere) : everywhere;
  if ('reason' in matches) return matches;

  const rangeAt = (at: number): LineRange =>
    lineRange(numberAt(draft, at), numberAt(draft, at + reading.search.length - 1));
  const { line } = reading;
  const { selection } = facts;
  const hints = [
    line !== undefined && { name: 'its line number', holdsAt: (at: number) => draft.lines[at]?.origin === line },
    edit.kind === 'hunk' &&
      edit.finalNewline !== undefined && {
        name: 'its note on the final newline',
        holdsAt: (at: number) => at + reading.search.length === draft.lines.length,
      },
    selection && { name: 'the selection', holdsAt: (at: number) => overlaps(selection, rangeAt(at)) },
  ].filter((hint): hint is Hint => Boolean(hint));
  const picks = [matches, ...hints.map(({ holdsAt }) => matches.filter(({ at }) => holdsAt(at)))];
  const [match] = picks.find((picked) => picked.length === 1) ?? [];
  if (!match) return ambiguity(matches, draft);

  // The reply's own word outranks the selection: a model may also change the twin of a selected line.
  const isPinned =
    matches !== everywhere || hints.some((hint) => hint.name !== 'the selection' && hint.holdsAt(match.at));
  for (const { name, holdsAt } of hints) {
    if (holdsAt(match.at) || (isPinned && name === 'the selection')) continue;
    const [other] = locate(draft, { ...reading, isWholeLines: true }, holdsAt);
    if (other) return disagreement(draft, match, `${name} points to line ${numberAt(draft, other.at)}`);
  }
  const others = everywhere.filter(({ at }) => at !== match.at).map(({ at }) => rangeAt(at));
  const named = placeInProse(edit.sentence ?? '', rangeAt(match.at), others, facts.definitions);
  return named ? disagreement(draft, match, `the sentence before it names ${named}`) : match;
}

/** The matches that agree with a hunk's anchors and its `*** End of File`. They may be looser than those that do not. */
function anchored(
  draft: Draft,
  { anchors = [], endsFile }: Hunk,
  reading: Reading,
  { definitions }: FileFacts,
  everywhere: Match[],
): Match[] | Mismatch {
  const scopes = scopesOf(draft, anchors, definitions);
  if (!scopes && !endsFile) return everywhere;
  const { length } = reading.search;
  const lastText = draft.lines.findLastIndex(({ text }) => !isBlank(text));
  const tiers: ((scope: Scope, at: number) => boolean)[] = [
    ({ first, next }, at) => first < at + length && (at < next || (at === next && reading.rows?.[0]?.mark === ' ')),
    (scope, at) => agreesBelow(draft, scope, at, definitions),
  ];
  for (const agrees of tiers) {
    const matches = locate(
      draft,
      reading,
      (at) => (!endsFile || at + length > lastText) && (scopes?.some((scope) => agrees(scope, at)) ?? true),
    );
    if (matches.length > 0) return matches;
  }
  const said = [scopes && `under "${excerptOf(anchors.at(-1) ?? '')}"`, endsFile && 'at the end of the file'];
  return disagreement(draft, everywhere[0] ?? { at: 0 }, `is said to be ${said.filter(Boolean).join(' and ')}`);
}

/** What a sentence gives as the place of an edit, if that is not where the edit matches. */
function placeInProse(
  sentence: string,
  match: LineRange,
  others: readonly LineRange[],
  definitions: readonly Definition[],
): string | undefined {
  const line = Number(/\blines? (\d+)/i.exec(sentence)?.[1]);
  if (!hasLine(match, line) && others.some((other) => hasLine(other, line))) return `line ${line}`;
  const words = [...sentence.matchAll(/`(?:def |class |[\w.]+\.)?(\w+)(?:\([^`]*\))?`|\b(\w+)\(\)|\b(\w+)\b/g)];
  const named = words.flatMap(({ 1: quoted, 2: called, 3: plain, index }) =>
    definitions
      .filter(({ name, kind }) => name === (quoted ?? called ?? plain) && (isCallable(kind) || kind === 'class'))
      .map((definition) => ({ definition, before: sentence.slice(0, index), isPlain: plain !== undefined })),
  );
  const holdsMatch = (definition: Definition): boolean => overlaps(definition, match);
  if (named.some(({ definition }) => holdsMatch(definition) && isCallable(definition.kind))) return undefined;
  // Old lines that include their function's header need no sentence to place them.
  const isInBody = definitions.some((one) => isCallable(one.kind) && holdsMatch(one) && one.nameLine < match.startLine);
  return named.find(({ definition, before, isPlain }) => {
    if (named.some((other) => other.definition.name === definition.name && holdsMatch(other.definition))) return false;
    if (others.some((other) => overlaps(definition, other))) return true;
    const isCode = !isPlain || /_|[a-z][A-Z]/.test(definition.name);
    return (
      isInBody &&
      isCode &&
      /\b(?:in|inside|within)(?: the)?(?: function| method| class)? \**$/i.test(before) &&
      placesAt(before, true)
    );
  })?.definition.name;
}

/** In the file as it was. A line that an edit wrote counts as the line before it. */
function numberAt({ lines }: Draft, index: number): number {
  let at = index;
  while (at > 0 && lines[at]?.origin === undefined) at--;
  return lines[at]?.origin ?? index + 1;
}

function disagreement(draft: Draft, { at }: Match, claim: string): Mismatch {
  return { reason: `matches at line ${numberAt(draft, at)}, but ${claim}`, remedy: MORE_CONTEXT };
}

function ambiguity(matches: readonly Match[], { lines }: Draft): Mismatch {
  const numbers = [...new Set(matches.slice(0, 5).map(({ at }) => lines[at]?.origin ?? at + 1))];
  const places = `${numbers.length > 1 ? 'lines' : 'line'} ${numbers.join(', ')}${matches.length > 5 ? ', …' : ''}`;
  return { reason: `matches ${matches.length} places (${places})`, remedy: MORE_CONTEXT };
}
