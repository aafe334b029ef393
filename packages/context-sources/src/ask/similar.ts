import type { Candidate } from '@germane/core';
import { type AskRequest, type Collection, ContextSource } from '../context-source.js';
import { largestFirst, rendering } from '../renderings.js';
import { codeForQuestion } from './question-code.js';

const WINDOW_LINES = 12;

export class AskSimilar extends ContextSource<'ask'> {
  readonly id = 'similar';
  readonly tasks = ['ask'] as const;

  async collect(request: AskRequest): Promise<Collection> {
    const { code, question } = request;
    return (await codeForQuestion(request)).map(({ chunk, score, reason }): Candidate => {
      const { file } = chunk;
      const window = code.bestWindow(chunk, question, WINDOW_LINES);
      const headers = code.enclosing(file, chunk).map(({ signature }) => signature);
      const windowHeaders = code.enclosing(file, window).map(({ signature }) => signature);
      return {
        source: this.id,
        priority: 'found',
        relevance: score,
        reason: `${reason} (score ${score.toFixed(2)})`,
        note: reason,
        listing: code.listing(file),
        renderings: largestFirst(
          { ...rendering('full', 1, [...headers, chunk]), cuttable: true },
          rendering('excerpt', 0.35, [...windowHeaders, window]),
        ),
      };
    });
  }
}
