import { namesIn, splitLines, termsOfName } from '@germane/core';
import { termsOf, type WeightedTerms } from '../keywords.js';
import { QUERY, type QueryShape } from './weights.js';

export interface Query {
  readonly text: string;
  readonly shape: QueryShape;
  /** The first line of a report or a trace, or all of any other query. */
  readonly title: string;
  readonly terms: WeightedTerms;
}

const FRAME = /\w\.[a-z]{1,5}(:|\(|", line )\d/;

export function parseQuery(text: string): Query {
  const shape = shapeOf(text.trim());
  const title = shape === 'report' || shape === 'trace' ? (splitLines(text.trim())[0] ?? '') : text;
  const terms = termsOf(text);
  if (shape === 'report') for (const [term, weight] of termsOf(title)) terms.add(term, QUERY.titleWeight * weight);
  const words = namesIn(title);
  for (const [i, word] of words.slice(1).entries()) {
    for (const joined of termsOfName(`${words[i]}_${word}`).slice(0, 1)) terms.raise(joined, QUERY.joinedWeight);
  }
  // A query that has only stop words, such as `which`, searches for those.
  if (termsOf(text).size === 0) for (const term of words.flatMap(termsOfName)) terms.raise(term, 1);
  return { text, shape, title, terms };
}

function shapeOf(text: string): QueryShape {
  if (/^[\w$.:#>-]+(\(\))?$/.test(text)) return 'symbol';
  const lines = splitLines(text).filter((line) => line.trim());
  if (lines.filter((line) => FRAME.test(line)).length >= lines.length * QUERY.minShareOfFrames && lines.length > 1)
    return 'trace';
  return namesIn(text).length > QUERY.maxSentenceWords || lines.length > 2 ? 'report' : 'sentence';
}
