import { type Collection, ContextSource, type ReviewRequest } from '../context-source.js';
import { relatedCode } from './related-code.js';

/** Lines like the changed ones, where the same edit may be due. */
export class ReviewSimilar extends ContextSource<'review'> {
  readonly id = 'similar';
  readonly tasks = ['review'] as const;

  async collect(request: ReviewRequest): Promise<Collection> {
    return (await relatedCode(request)).filter(({ source }) => source === this.id);
  }
}
