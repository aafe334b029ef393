import {
  type Candidate,
  type LineRange,
  lineCount,
  lineRange,
  mergeRanges,
  qualifiedName,
  type Rendering,
  sumOf,
} from '@germane/core';
import type { DefinitionHit } from '@germane/search/internal';
import type { CodeReader } from '../code-reader.js';
import { largestFirst, rendering } from '../renderings.js';
import { ASK } from '../weights.js';

/** A long definition is also offered as its best passages: so many of them, for each of these. */
const PASSAGES_SHOWN = [12, 8, 5, 3, 2, 1];

/** A definition that may answer a question, from as many lines as its chance earns down to its best passage. */
export function hitCandidate(code: CodeReader, source: string, hit: DefinitionHit): Candidate {
  const { file, definition, chance, passages, reason } = hit;
  const lines = code.lines(file.path);
  const owners = code.enclosing(file, definition ?? (passages[0] as LineRange)).filter((one) => one !== definition);
  const headers = [...owners.map(({ nameLine }) => lineRange(nameLine)), ...(definition ? [definition.signature] : [])];
  const showing = (shown: DefinitionHit['passages']): Rendering => {
    const isWhole = shown.length === passages.length;
    const worth = isWhole
      ? 1
      : (ASK.inPart * sumOf(shown, (passage) => passage.chance)) / sumOf(passages, (passage) => passage.chance);
    return rendering(isWhole ? 'full' : 'excerpt', worth, joined([...headers, ...shown], lines));
  };
  const densest = passages.toSorted((a, b) => b.chance / lineCount(b) - a.chance / lineCount(a));
  const isDivided = sumOf(passages, lineCount) > ASK.maxUndividedLines;
  const most = isDivided ? Math.max(1, chance / ASK.minChancePerPassage) : passages.length;
  const counts = isDivided ? PASSAGES_SHOWN.filter((count) => count <= most && count < passages.length) : [];
  const renderings = [
    ...(passages.length <= most ? [showing(passages)] : []),
    ...counts.map((count) => showing(densest.slice(0, count))),
  ];
  return {
    source,
    priority: 'found',
    relevance: Math.min(1, ASK.scale * chance) * (renderings[0] as Rendering).worth,
    reason: `${definition ? `${qualifiedName(definition)}: ` : ''}${reason} (chance ${chance.toPrecision(2)})`,
    note: reason,
    listing: code.listing(file),
    renderings: largestFirst(...renderings),
  };
}

/** Joins ranges that have only blank lines and brackets between them. */
function joined(ranges: readonly LineRange[], lines: readonly string[]): LineRange[] {
  const merged = mergeRanges(ranges);
  const gaps = merged
    .slice(1)
    .map(({ startLine }, i) => lineRange((merged[i] as LineRange).endLine + 1, startLine - 1));
  const isEmpty = ({ startLine, endLine }: LineRange): boolean =>
    lines.slice(startLine - 1, endLine).every((text) => !/[\p{L}\p{N}]/u.test(text));
  return [...merged, ...gaps.filter(isEmpty)];
}
