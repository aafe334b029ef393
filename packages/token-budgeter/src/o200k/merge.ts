import TinyQueue from 'tinyqueue';
import type { Vocabulary } from './vocabulary.js';

/** Two neighbouring parts that together are a token. */
interface Pair {
  readonly rank: number;
  readonly start: number;
  readonly middle: number;
  readonly end: number;
}

const MERGED = -1;

/** How many tokens byte-pair encoding makes of one word: the pair of the lowest rank is joined until none is left. */
export function tokensIn(word: Uint8Array, vocabulary: Vocabulary): number {
  const { length } = word;
  if (vocabulary.rankOf(word, 0, length) !== undefined) return 1;
  // For the part that starts at each byte: where it ends, and where the one before it starts.
  const ends = Array.from(word, (_, i) => i + 1);
  const befores = Array.from(word, (_, i) => i - 1);
  const pairs = new TinyQueue<Pair>([], (a, b) => a.rank - b.rank || a.start - b.start);
  const offer = (start: number): void => {
    const middle = ends[start] ?? length;
    const end = ends[middle];
    const rank = end && vocabulary.rankOf(word, start, end);
    if (end && rank !== undefined) pairs.push({ rank, start, middle, end });
  };
  for (let start = 0; start < length; start++) offer(start);

  let parts = length;
  for (let pair = pairs.pop(); pair; pair = pairs.pop()) {
    const { start, middle, end } = pair;
    if (ends[start] !== middle || ends[middle] !== end) continue;
    [ends[start], ends[middle], befores[end]] = [end, MERGED, start];
    parts--;
    offer(start);
    offer(befores[start] ?? MERGED);
  }
  return parts;
}
