import { isType } from '@germane/core';
import { subjectOfQuestion } from '@germane/search/internal';
import { definitionCandidates, type Proposal } from '../common/proposals.js';
import { type AskRequest, type Collection, ContextSource } from '../context-source.js';
import { ASK } from '../weights.js';
import { hitCandidate } from './hit-candidate.js';
import { librariesForQuestion } from './library.js';
import { codeForQuestion } from './question-code.js';

const MAX_NAMED = 8;
const MAX_LINES = { ofType: 40, other: 24 };

/** The definitions that a question names, in the workspace or a library, and those that the code graph ties to its best matches. */
export class AskDefinitions extends ContextSource<'ask'> {
  readonly id = 'definitions';
  readonly tasks = ['ask'] as const;

  async collect(request: AskRequest): Promise<Collection> {
    const { code } = request;
    const hits = (await codeForQuestion(request)).filter(({ tie }) => tie !== 'words');
    return [
      ...(await librariesForQuestion(request)),
      ...hits.map((hit) => hitCandidate(code, this.id, hit)),
      ...definitionCandidates(code, named(request), 0.3),
    ];
  }
}

/** What the question surely names is offered however it ranks, and a type with the signatures of its members. */
function named({ code, question }: AskRequest): Proposal[] {
  return [...code.symbolsMentioned(subjectOfQuestion(question))]
    .filter(([, certainty]) => certainty >= ASK.minCertainty)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_NAMED)
    .map(([symbol, certainty]) => ({
      symbol,
      relevance: ASK.named * certainty ** 3,
      reason: 'named in the question',
      maxLines: isType(symbol.kind) ? MAX_LINES.ofType : MAX_LINES.other,
    }));
}
