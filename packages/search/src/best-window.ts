import type { IndexView } from '@germane/code-index';
import { Lexicon, type LineRange, lineRange, linesIn, type Span, termsIn } from '@germane/core';

/** The `size` lines of a span that share most with a text, rare words counting most. */
export function bestWindow(view: IndexView, span: Span, text: string, size: number): LineRange {
  const scores = windowScores(view, linesIn(view.lines(span.path), span), new Set(termsIn(text)), size);
  // Of equally good windows, the one that has its matches in the middle.
  const best = Math.max(...scores);
  const first = Math.max(0, scores.indexOf(best));
  const run = scores.slice(first, first + size).filter((score) => score === best).length;
  const start = span.startLine + first + (best > 0 ? Math.floor(run / 2) : 0);
  return lineRange(start, Math.min(span.endLine, start + size - 1));
}

/** The total rarity of the terms in each window of `size` lines, indexed by the window's first line, from 0. */
function windowScores(view: IndexView, lines: readonly string[], terms: ReadonlySet<string>, size: number): number[] {
  const lexicon = Lexicon.current;
  const holders = new Map([...terms].map((term): [number, number[]] => [lexicon.numberOfTerm(term), []]));
  const names = lexicon.scan(lines.join('\n'));
  for (let i = 0; i < lines.length; i++) for (const term of lexicon.termsOn(names, i + 1)) holders.get(term)?.push(i);
  const scores = new Array<number>(Math.max(1, lines.length - size + 1)).fill(0);
  for (const [term, held] of holders) {
    const rarity = held.length > 0 ? view.chunkTerms.rarity(lexicon.terms[term] as string) : 0;
    let next = 0;
    for (const line of held)
      for (next = Math.max(next, line - size + 1); next <= line && next < scores.length; next++)
        (scores[next] as number) += rarity;
  }
  return scores;
}
