import { GermaneError, memoizeWeakly, uniqueBy } from '@germane/core';
import type { StoredTurn } from '@germane/memory';
import { type ChunkHit, needsVectors } from '@germane/search';
import type { AskRequest } from '../context-source.js';
import type { StoredData } from '../stored/stored-data.js';
import { ASK } from '../weights.js';

const MAX_CHUNKS = 24;
/** The end of a log says what went wrong. */
const LOG_CHARACTERS = 2000;
const EARLIER_QUESTIONS = 2;
const REFERS_BACK = /\b(it|its|that|this|they|them|these|those|there|same)\b|^(and|but|so|then)\b|^\S+( \S+)?$/i;

/** The chunks that best match a question. The sources of one request share the search. */
export const codeForQuestion = memoizeWeakly(async (request: AskRequest): Promise<ChunkHit[]> => {
  const { code, question, log, neighbours } = request;
  const query = log ? `${question}\n${log.slice(-LOG_CHARACTERS)}` : question;
  const hits = code.search(query, {
    limit: MAX_CHUNKS,
    sameFile: ASK.sameFile,
    neighbours: needsVectors(query) ? await neighbours(question) : [],
  });
  const ranked = [...hits, ...codeForFollowUp(request)].sort((a, b) => b.score - a.score);
  return uniqueBy(ranked, ({ chunk }) => chunk.id)
    .filter(({ score }) => score >= (log ? ASK.minScoreWithLog : ASK.minScore))
    .slice(0, MAX_CHUNKS);
});

/** "And where is it tested?" finds nothing alone, so a follow-up is also searched together with the questions before it. */
function codeForFollowUp({ code, question, kept }: AskRequest): ChunkHit[] {
  const earlier = recentTurnsOrNone(kept)
    .filter(({ role }) => role === 'user')
    .slice(-EARLIER_QUESTIONS);
  if (earlier.length === 0) return [];
  const query = [...earlier.map(({ text }) => text.slice(0, LOG_CHARACTERS)), question].join(' ');
  const weight = REFERS_BACK.test(question) ? 1 : ASK.earlierQuestions;
  return code.search(query, { limit: MAX_CHUNKS, sameFile: ASK.sameFile }).map((hit) => ({
    ...hit,
    score: hit.score * weight,
    reason: `${hit.reason}, with the earlier questions`,
  }));
}

/** Where the turns cannot be read, their own source says so. */
function recentTurnsOrNone(kept: StoredData): readonly StoredTurn[] {
  try {
    return kept.recentTurns();
  } catch (error) {
    if (error instanceof GermaneError) return [];
    throw error;
  }
}
