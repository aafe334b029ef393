import { hasLine } from '@germane/core';
import { definitionCandidates } from '../common/proposals.js';
import { usedDefinitions } from '../common/used-definitions.js';
import { type AskRequest, type Collection, ContextSource } from '../context-source.js';
import { ASK } from '../weights.js';
import { codeForQuestion } from './question-code.js';

const MAX_NAMED = 8;
const MAX_BODY_LINES = 120;
const HITS_FOLLOWED = 2;
const MAX_CALLED = 8;

/** The definitions that a question names, and the signatures of what its best matches call. */
export class AskDefinitions extends ContextSource<'ask'> {
  readonly id = 'definitions';
  readonly tasks = ['ask'] as const;

  async collect(request: AskRequest): Promise<Collection> {
    const { code, question } = request;
    const named = [...code.symbolsMentioned(question)]
      .filter(([, certainty]) => certainty >= ASK.minCertainty)
      .sort(([, a], [, b]) => b - a)
      .slice(0, MAX_NAMED)
      .map(([symbol, certainty]) => ({
        symbol,
        relevance: certainty ** 3,
        reason: 'named in the question',
        maxLines: MAX_BODY_LINES,
      }));
    const called = (await codeForQuestion(request)).slice(0, HITS_FOLLOWED).flatMap(({ chunk, score }) =>
      usedDefinitions(code, chunk.file, (line) => hasLine(chunk, line))
        .filter(({ use, chance }) => use.kind === 'call' && chance > ASK.minChanceOfCall)
        .slice(0, MAX_CALLED)
        .map(({ symbol, use }) => ({
          symbol,
          relevance: ASK.called * score,
          reason: `called at ${chunk.file.path}:${use.line}`,
          note: 'called by the best matches',
          maxLines: 0,
        })),
    );
    return definitionCandidates(code, [...named, ...called], 0.2);
  }
}
