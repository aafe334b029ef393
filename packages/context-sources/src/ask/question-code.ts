import { GermaneError, memoizeWeakly, uniqueBy } from '@germane/core';
import type { StoredTurn } from '@germane/memory';
import { needsVectors } from '@germane/search';
import { type DefinitionHit, type QuestionSearch, rankDefinitions } from '@germane/search/internal';
import type { Codebase } from '../codebase.js';
import type { AskRequest } from '../context-source.js';
import type { StoredData } from '../stored/stored-data.js';
import { ASK } from '../weights.js';
import { librariesForQuestion } from './library.js';
import { endsOfFlow, overviewScope } from './routes.js';

const MAX_HITS = 60;
/** The end of a log says what went wrong. */
const LOG_CHARACTERS = 2000;
const EARLIER_QUESTIONS = 2;
const REFERS_BACK = /\b(it|its|that|this|they|them|these|those|there|same)\b|^(and|but|so|then)\b|^\S+( \S+)?$/i;

/** The definitions that a question is about, the likeliest first. The sources of one request share the ranking. */
export const codeForQuestion = memoizeWeakly(async (request: AskRequest): Promise<DefinitionHit[]> => {
  const { code, question, log, neighbours } = request;
  if (overviewScope(question, code) !== undefined) return [];
  const query = log ? `${question}\n\n${log.slice(-LOG_CHARACTERS)}` : question;
  const hits = rankFor(code, query, needsVectors(query) ? await neighbours(question) : []);
  const ranked = withFewTests([...hits, ...codeForFollowUp(request)].sort((a, b) => b.chance - a.chance));
  const least = await leastChanceFor(request);
  return uniqueBy(ranked, ({ file, passages }) => `${file.id}:${passages[0]?.startLine}`).filter(
    ({ chance, tie }) => chance >= (tie === 'words' ? least : ASK.leastIfTied * least),
  );
});

/** One or two tests show how some code is used, and the rest repeat them. That does not hold where tests are the subject. */
function withFewTests(ranked: readonly DefinitionHit[]): DefinitionHit[] {
  const tests = ranked.filter(({ file }) => file.role === 'test');
  if (tests[0] === ranked[0] || tests.some(({ tie }) => tie === 'name')) return [...ranked];
  return ranked.filter((hit) => tests.indexOf(hit) < ASK.maxTests);
}

async function leastChanceFor(request: AskRequest): Promise<number> {
  if ((await librariesForQuestion(request)).length > 0) return ASK.minChance.besideLibrary;
  const ends = endsOfFlow(request.question);
  if (ends && ends.from !== ends.to) return ASK.minChance.besideFlow;
  return request.log ? ASK.minChance.withLog : ASK.minChance.usual;
}

export function rankFor(code: Codebase, text: string, neighbours?: QuestionSearch['neighbours']): DefinitionHit[] {
  const { view, names } = code.internals;
  return rankDefinitions(view, names, text, { limit: MAX_HITS, neighbours });
}

/** "And where is it tested?" finds nothing alone, so a follow-up is also searched together with the questions before it. */
function codeForFollowUp({ code, question, kept }: AskRequest): DefinitionHit[] {
  const earlier = recentTurnsOrNone(kept)
    .filter(({ role }) => role === 'user')
    .slice(-EARLIER_QUESTIONS);
  if (earlier.length === 0) return [];
  const query = [...earlier.map(({ text }) => text.slice(0, LOG_CHARACTERS)), question].join(' ');
  const weight = REFERS_BACK.test(question) ? 1 : ASK.earlierQuestions;
  return rankFor(code, query).map((hit) => ({
    ...hit,
    chance: hit.chance * weight,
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
