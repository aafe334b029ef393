import { GermaneError, memoizeWeakly, uniqueBy } from '@germane/core';
import { type ChunkHit, needsVectors, searchChunks } from '@germane/search';
import type { AskRequest } from '../context-source.js';

const MAX_CHUNKS = 24;
/** An answer usually needs several parts of the file that holds it. */
const SAME_FILE = 0.7;
const MIN_SCORE = 0.06;
/** A log is full of words that match something, and brings the code that it points to by itself. */
const MIN_SCORE_WITH_LOG = 0.25;
/** The end of a log says what went wrong. */
const LOG_CHARACTERS = 2000;
const QUESTIONS_OF_TOPIC = 2;
const POINTS_BACK = /\b(it|its|that|this|they|them|these|those|there|same)\b|^(and|but|so|then)\b|^\S+( \S+)?$/i;

/** The chunks that best match a question. The sources of one request share the search. */
export const codeForQuestion = memoizeWeakly(async (request: AskRequest): Promise<ChunkHit[]> => {
  const { code, question, log, neighbours } = request;
  const query = log ? `${question}\n${log.slice(-LOG_CHARACTERS)}` : question;
  const hits = searchChunks(code.view, query, {
    limit: MAX_CHUNKS,
    sameFile: SAME_FILE,
    neighbours: needsVectors(query) ? await neighbours(question) : [],
  });
  const ranked = [...hits, ...codeOfTopic(request)].sort((a, b) => b.score - a.score);
  return uniqueBy(ranked, ({ chunk }) => chunk.id)
    .filter(({ score }) => score >= (log ? MIN_SCORE_WITH_LOG : MIN_SCORE))
    .slice(0, MAX_CHUNKS);
});

/** "And where is it tested?" finds nothing alone, so a follow-up is also searched together with the questions before it. */
function codeOfTopic({ code, question, kept }: AskRequest): ChunkHit[] {
  const earlier = readIfPossible(kept)
    .filter(({ role }) => role === 'user')
    .slice(-QUESTIONS_OF_TOPIC);
  if (earlier.length === 0) return [];
  const query = [...earlier.map(({ text }) => text.slice(0, LOG_CHARACTERS)), question].join(' ');
  const weight = POINTS_BACK.test(question) ? 1 : 0.3;
  return searchChunks(code.view, query, { limit: MAX_CHUNKS, sameFile: SAME_FILE, neighbours: [] }).map((hit) => ({
    ...hit,
    score: hit.score * weight,
    reason: `${hit.reason}, with the earlier questions`,
  }));
}

/** Where the turns cannot be read, their own source says so. */
function readIfPossible(kept: AskRequest['kept']): ReturnType<AskRequest['kept']['recentTurns']> {
  try {
    return kept.recentTurns();
  } catch (error) {
    if (error instanceof GermaneError) return [];
    throw error;
  }
}
