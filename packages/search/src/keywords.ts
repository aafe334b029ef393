import type { IndexedFile, IndexView, Matches, TermTable } from '@germane/code-index';
import { compareText, namesIn, termsOfName } from '@germane/core';
import { Scores } from './scores.js';
import { Tally } from './tally.js';
import { KEYWORDS } from './weights.js';

/** Terms, and how much each matters to a query. */
export type WeightedTerms = ReadonlyMap<string, number>;

const STOP_WORDS = new Set(
  `a about an and any are as at be been but by can could did do does doing for from has have how i if in into is it its like
  me my of on or our should so some such than that the their them then there these they this those to us via was we were
  what when where which while who why will with would you your`.split(/\s+/),
);

/** A term counts for more each time that the text repeats it, but less and less so. */
export function termsOf(text: string): Tally<string> {
  const counts = new Tally<string>();
  for (const name of namesIn(text)) {
    if (STOP_WORDS.has(name.toLowerCase())) continue;
    for (const [i, term] of termsOfName(name).entries()) counts.add(term, i === 0 ? 1 : KEYWORDS.partOfName);
  }
  return new Tally([...counts].map(([term, count]) => [term, count > 1 ? 1 + Math.log(count) : count]));
}

/** Multiplies each term's weight by its rarity, and keeps the heaviest. Terms that the table lacks are left out. */
export function informativeTerms(table: TermTable, terms: WeightedTerms, limit: number): WeightedTerms {
  const present = [...terms].filter(([term]) => table.frequency(term) > 0);
  const weighted = new Tally(present.map(([term, weight]) => [term, weight * table.rarity(term)]));
  let postings = 0;
  const kept = weighted.top(limit, compareText).filter((term, i) => {
    postings += table.frequency(term);
    return i === 0 || postings <= KEYWORDS.maxPostings;
  });
  return new Map(kept.map((term) => [term, weighted.of(term)]));
}

/** BM25 scores by the id of a chunk or symbol, for terms from `informativeTerms`. */
export function scoreRows(table: TermTable, terms: WeightedTerms): Scores {
  const scores = new Scores(table.size);
  for (const [term, weight] of terms) addMatches(scores, table.matches(term), weight);
  return scores;
}

function addMatches(scores: Scores, { ids, strengths }: Matches, weight: number): void {
  for (let i = 0; i < ids.length; i++) scores.add(ids[i] as number, weight * (strengths[i] as number));
}

/** BM25 over whole files, in which a term's matches in several chunks add up, with diminishing returns. */
export function scoreFiles(view: IndexView, terms: WeightedTerms): Scores {
  const { files } = view;
  const scores = new Scores(files.length);
  const meanChunks = view.chunkTerms.size / files.length;
  for (const [term, weight] of terms) {
    const { ids, strengths } = filesMatching(view, term);
    for (let i = 0; i < ids.length; i++) {
      const file = files[ids[i] as number] as IndexedFile;
      const strength = strengths[i] as number;
      scores.add(file.id, (weight * strength) / (strength + 1 + file.chunks / meanChunks));
    }
  }
  return scores;
}

/** The files that hold a term, each with the sum of its chunks' strengths. */
export function filesMatching(view: IndexView, term: string): Matches {
  const chunks = view.chunkTerms.matches(term);
  const files = byFile.get(chunks) ?? summedByFile(chunks, view.chunkIds.files);
  byFile.set(chunks, files);
  return files;
}

const byFile = new WeakMap<Matches, Matches>();

function summedByFile(chunks: Matches, fileOfChunk: Int32Array): Matches {
  const [ids, strengths] = [new Int32Array(chunks.ids.length), new Float64Array(chunks.ids.length)];
  let size = 0;
  for (let i = 0; i < chunks.ids.length; i++) {
    const file = fileOfChunk[chunks.ids[i] as number] as number;
    if (size === 0 || ids[size - 1] !== file) ids[size++] = file;
    (strengths[size - 1] as number) += chunks.strengths[i] as number;
  }
  return { ids: ids.slice(0, size), strengths: strengths.slice(0, size) };
}

/** The admitted files with the best scores, the best first. */
export function bestFiles(
  { files }: IndexView,
  scores: Scores,
  limit: number,
  admits: (file: IndexedFile) => boolean,
): IndexedFile[] {
  return scores.top(limit, (id) => admits(files[id] as IndexedFile)).map((id) => files[id] as IndexedFile);
}

/** A name as one term, so that `base_uri` and `baseUri` are the same. */
export function keyOf(name: string): string {
  return termsOfName(name)[0] ?? '';
}
