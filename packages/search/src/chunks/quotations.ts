import type { TermTable } from '@germane/code-index';
import { namesIn, splitLines, sumOf, termsOfName } from '@germane/core';
import { Tally } from '../tally.js';

const MAX_PHRASES = 160;
/** A phrase that more chunks than this hold is an idiom. */
const MAX_HOLDERS = 30;

/** Scores chunks by the runs of `length` words that they share with a text, such as an error message or pasted code. */
export function quotedChunks(table: TermTable, text: string, length: number): Tally<number> {
  const phrases = new Map<string, number>();
  for (const line of splitLines(text)) {
    const words = namesIn(line)
      .map(termsOfName)
      .filter((terms) => terms.length > 0);
    for (let i = 0; i + length <= words.length; i++) {
      const run = words.slice(i, i + length);
      const isPossible = run.every(([whole = '']) => table.frequency(whole) > 0);
      if (isPossible)
        phrases.set(
          run.flat().join(' '),
          sumOf(run, ([whole = '']) => table.rarity(whole)),
        );
    }
  }
  const scores = new Tally<number>();
  for (const [phrase] of [...phrases].sort(([, a], [, b]) => b - a).slice(0, MAX_PHRASES)) {
    const holders = table.rowsWithPhrase(phrase.split(' '), MAX_HOLDERS + 1);
    if (holders.length <= MAX_HOLDERS) for (const id of holders) scores.add(id, 1 / holders.length);
  }
  return scores;
}
