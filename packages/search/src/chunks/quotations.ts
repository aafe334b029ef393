import type { TermTable } from '@germane/code-index';
import { namesIn, splitLines, sumOf, termsOfName } from '@germane/core';
import { Tally } from '../tally.js';
import { QUERY } from './weights.js';

/** Scores chunks by the runs of `length` words that they share with a text, such as an error message or pasted code. */
export function quotedChunks(table: TermTable, text: string, length: number): Tally<number> {
  const phrases = new Map<string, number>();
  for (const line of splitLines(text)) {
    const words = namesIn(line)
      .map(termsOfName)
      .filter((terms) => terms.length > 0);
    for (let i = 0; i + length <= words.length; i++) {
      const run = words.slice(i, i + length);
      if (run.some(([whole = '']) => table.frequency(whole) === 0)) continue;
      const rarity = sumOf(run, ([whole = '']) => table.rarity(whole));
      phrases.set(run.flat().join(' '), rarity);
    }
  }
  const scores = new Tally<number>();
  for (const [phrase] of [...phrases].sort(([, a], [, b]) => b - a).slice(0, QUERY.maxPhrases)) {
    const chunks = table.rowsWithPhrase(phrase.split(' '), QUERY.maxChunksOfPhrase + 1);
    if (chunks.length <= QUERY.maxChunksOfPhrase) for (const id of chunks) scores.add(id, 1 / chunks.length);
  }
  return scores;
}
