import { type Definition, hasLine, isCallable } from '@germane/core';
import { indentOf, isBlank } from '../reply/lines.js';
import { wordsIn } from './align.js';
import type { Draft, Line } from './draft.js';

/** Indexes of a draft's lines. */
export interface Scope {
  /** The anchor's own line. */
  readonly anchor: number;
  /** The first decorator or comment above it, or the line itself. */
  readonly first: number;
  /** The next line that starts something as far out. Git names the function before a hunk that starts there. */
  readonly next: number;
}

/** More lines than this with an anchor's text make it useless, and would cost their number times the file's length. */
const MAX_PLACES = 100;
const MAX_DEPTH = 8;

/**
 * The stretches of a draft that a hunk's anchors may mean, each anchor being looked for under the one before. Undefined
 * if they say nothing, and empty if they name something that the file lacks.
 */
export function scopesOf(
  draft: Draft,
  anchors: readonly string[],
  definitions: readonly Definition[],
): Scope[] | undefined {
  let scopes: Scope[] | undefined;
  for (const anchor of anchors.slice(-MAX_DEPTH)) {
    const places = placesOf(anchor, draft.lines, definitions);
    if (places.length === 0) {
      const wasEdited = placesOf(anchor, draft.original, definitions).length > 0;
      if (!wasEdited && definitions.length > 0 && namedIn(anchor) !== undefined) return [];
    } else if (places.length <= MAX_PLACES) {
      const outer = scopes?.map((scope) => ({ ...scope, next: opensBlock(draft, scope) ? scope.next : Infinity }));
      const inside = places.filter((at) => outer?.some(({ anchor, next }) => anchor <= at && at < next) ?? true);
      scopes = inside.map((at) => scopeAt(draft.lines, at));
    }
  }
  return scopes;
}

/**
 * Whether a line below an anchor's scope still agrees with the anchor. It does if the anchor is a mere landmark, or
 * the nearest function above a line that is in no other.
 */
export function agreesBelow(draft: Draft, scope: Scope, at: number, definitions: readonly Definition[]): boolean {
  if (at < scope.anchor) return false;
  if (!opensBlock(draft, scope)) return true;
  const [anchorLine = 0, line = 0] = [draft.lines[scope.anchor]?.origin, draft.lines[at]?.origin];
  const isBlock = ({ kind }: Definition): boolean => isCallable(kind) || kind === 'class';
  const blocks = definitions.filter(isBlock);
  return (
    blocks.some((block) => hasLine(block, anchorLine)) &&
    !blocks.some((block) => hasLine(block, line) && !hasLine(block, anchorLine))
  );
}

/** Git cuts the line short, and a model may misremember all of it but the name. */
function placesOf(anchor: string, lines: readonly Line[], definitions: readonly Definition[]): number[] {
  const name = namedIn(anchor) ?? (/^[\w.:#]+$/.test(anchor) ? wordsIn(anchor).at(-1) : undefined);
  const nameLines = new Set(definitions.filter((one) => one.name === name).map(({ nameLine }) => nameLine));
  const startsWithIt = (text: string): boolean =>
    text.startsWith(anchor) && (anchor.length >= 60 || !/^\w\w/.test(text.slice(anchor.length - 1)));
  const tests: ((line: Line) => boolean)[] = [
    ({ text, shown }) => text.trim() === anchor || shown.trim() === anchor,
    ({ text }) => startsWithIt(text.trim()),
    ({ origin = 0 }) => nameLines.has(origin),
  ];
  for (const test of tests) {
    const places = lines.flatMap((line, index) => (test(line) ? [index] : []));
    if (places.length > 0) return places;
  }
  return [];
}

/** The name in a line that is written as the header of a function or a class. */
function namedIn(anchor: string): string | undefined {
  const start = anchor.slice(0, 200);
  return (/\b(?:class|def|fn|function) +(\w+)/.exec(start) ?? /(\w+)\((?!.*;$)/.exec(start))?.[1];
}

function scopeAt(lines: readonly Line[], anchor: number): Scope {
  const depth = indentOf(lines[anchor]?.text ?? '').length;
  const startsNext = ({ text, origin }: Line): boolean =>
    origin !== undefined && indentOf(text).length <= depth && /^\s*(?:[A-Za-z_$]|["'][^"']+["']\s*:)/.test(text);
  let [first, next] = [anchor, anchor + 1];
  while (/^\s*(?:[@#*]|\/[/*])/.test(lines[first - 1]?.text ?? '')) first--;
  for (let line = lines[next]; line && !startsNext(line); ) line = lines[++next];
  return { anchor, first, next };
}

function opensBlock({ lines }: Draft, { anchor, next }: Scope): boolean {
  const depth = indentOf(lines[anchor]?.text ?? '').length;
  return lines.slice(anchor + 1, next).some(({ text }) => !isBlank(text) && indentOf(text).length > depth);
}
