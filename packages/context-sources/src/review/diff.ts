import { type ChangedFile, changedLines } from '@germane/check/internal';
import {
  type Candidate,
  type FileDiff,
  lineCount,
  lineRange,
  qualifiedName,
  roleOf,
  type Span,
  uniqueBy,
} from '@germane/core';
import type { CodeReader } from '../code-reader.js';
import { type Collection, ContextSource, type ReviewRequest } from '../context-source.js';
import { largestFirst, rendering } from '../renderings.js';
import { REVIEW } from '../weights.js';
import { hunkImportance } from './hunk-importance.js';

const MAX_ENCLOSING_LINES = 80;

/** Each file's kind of change, its hunks, and the definitions around them. */
export class DiffSource extends ContextSource<'review'> {
  readonly id = 'diff';
  readonly tasks = ['review'] as const;

  async collect({ code, change }: ReviewRequest): Promise<Collection> {
    const importance = hunkImportance(code, change.files);
    return change.files.flatMap((changed) => [...hunksOf(changed, importance), ...enclosingOf(code, changed)]);
  }
}

function hunksOf(changed: ChangedFile, importance: ReadonlyMap<Span, number>): Candidate[] {
  const { diff, listing, spans } = changed;
  const note = describe(diff);
  const base = { source: 'diff', priority: 'subject', reason: note, listing } as const;
  if (spans.length === 0) return [{ ...base, relevance: 1, renderings: [{ detail: 'full', worth: 1, text: note }] }];
  return spans.map((span) => ({
    ...base,
    note,
    relevance: importance.get(span) ?? 0,
    renderings: [{ ...rendering('full', 1, [span]), cuttable: true }],
  }));
}

function describe({ change, oldPath, modes, withheld }: FileDiff): string {
  return [
    oldPath ? `${change} from ${oldPath}` : change,
    ...(modes ? [`mode ${modes.before} to ${modes.after}`] : []),
    ...(withheld ? [`not shown because the file ${withheld}`] : []),
  ].join(', ');
}

function enclosingOf(code: CodeReader, changed: ChangedFile): Candidate[] {
  const { file, listing, spans } = changed;
  if (!file) return [];
  const chains = spans.flatMap((span) =>
    changedLines(changed, span).map((line) => code.enclosing(file, lineRange(line))),
  );
  return uniqueBy(chains, (chain) => chain.at(-1)).flatMap((chain): Candidate[] => {
    const enclosing = chain.at(-1);
    if (!enclosing || changed.diff.change === 'added') return [];
    const outer = chain.slice(0, -1).map(({ nameLine }) => lineRange(nameLine));
    const renderings = largestFirst(
      lineCount(enclosing) <= MAX_ENCLOSING_LINES && rendering('full', 1, [...outer, enclosing]),
      rendering('signature', 0.5, [...outer, enclosing.signature]),
    );
    const relevance = roleOf(file.path) === 'source' ? REVIEW.enclosing.source : REVIEW.enclosing.other;
    const reason = `${qualifiedName(enclosing)} encloses a change`;
    return [{ source: 'diff', priority: 'found', relevance, reason, note: '', listing, renderings }];
  });
}
