import type { IndexView } from '@germane/code-index';
import { type LineRange, lineRange, linesIn, type Span, sumOf, termsIn } from '@germane/core';

/** The `size` lines of a span that share most with a text, rare words counting most. */
export function bestWindow(view: IndexView, span: Span, text: string, size: number): LineRange {
  const wanted = new Set(termsIn(text));
  const shared = linesIn(view.lines(span.path), span).map((line) => termsIn(line).filter((term) => wanted.has(term)));
  const scores = shared.slice(0, Math.max(1, shared.length - size + 1)).map((_, first) => {
    const held = new Set<string>();
    for (const terms of shared.slice(first, first + size)) for (const term of terms) held.add(term);
    return sumOf(held, (term) => view.chunkTerms.rarity(term));
  });
  // Of equally good windows, the one that has its matches in the middle.
  const best = Math.max(...scores);
  const first = Math.max(0, scores.indexOf(best));
  const run = scores.slice(first, first + size).filter((score) => score === best).length;
  const start = span.startLine + first + (best > 0 ? Math.floor(run / 2) : 0);
  return lineRange(start, Math.min(span.endLine, start + size - 1));
}
