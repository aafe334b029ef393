import { type Collection, ContextSource, type ReviewRequest } from '../context-source.js';
import { relatedCode } from './related-code.js';

/** What the change may have broken, then other uses of what it touches. */
export class ReviewReferences extends ContextSource<'review'> {
  readonly id = 'references';
  readonly tasks = ['review'] as const;

  async collect(request: ReviewRequest): Promise<Collection> {
    return (await relatedCode(request)).filter(({ source }) => source === this.id);
  }
}
