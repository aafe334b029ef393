import { changedLines } from '@germane/check/internal';
import { isCallable, overlaps, roleOf } from '@germane/core';
import { testsUsing } from '../common/test-cases.js';
import { type Collection, ContextSource, type ReviewRequest } from '../context-source.js';
import { REVIEW } from '../weights.js';

const MAX_SYMBOLS = 8;

/** One test for each of the first functions that the change touches. */
export class ReviewTests extends ContextSource<'review'> {
  readonly id = 'tests';
  readonly tasks = ['review'] as const;

  async collect({ code, change }: ReviewRequest): Promise<Collection> {
    const touched = change.files.flatMap((changed) => {
      if (!changed.file || roleOf(changed.file.path) !== 'source') return [];
      return code
        .symbolsOf(changed.file)
        .filter((symbol) => isCallable(symbol.kind) && changedLines(changed, symbol).length > 0)
        .slice(0, MAX_SYMBOLS)
        .map((symbol) => ({ symbol, beside: changed.spans.find((span) => overlaps(span, symbol)) }));
    });
    return touched
      .slice(0, MAX_SYMBOLS)
      .flatMap(({ symbol, beside }) => testsUsing(code, symbol, 1).map((found) => ({ ...found, beside })))
      .map((found, rank) => ({ ...found, relevance: REVIEW.firstTest / (1 + rank) }));
  }
}
