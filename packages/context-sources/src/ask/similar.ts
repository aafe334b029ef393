import { type AskRequest, type Collection, ContextSource } from '../context-source.js';
import { hitCandidate } from './hit-candidate.js';
import { codeForQuestion } from './question-code.js';
import { overviewScope } from './routes.js';

/** The code that only its words tie to a question. */
export class AskSimilar extends ContextSource<'ask'> {
  readonly id = 'similar';
  readonly tasks = ['ask'] as const;

  async collect(request: AskRequest): Promise<Collection> {
    const { code, question } = request;
    if (overviewScope(question, code) !== undefined) return { none: 'an overview has no words to search for' };
    const hits = (await codeForQuestion(request)).filter(({ tie }) => tie === 'words');
    return hits.map((hit) => hitCandidate(code, this.id, hit));
  }
}
