import { type Collection, ContextSource, type Request } from '../context-source.js';
import { listingOf, namedLines } from './named-file.js';

export class Attachments extends ContextSource {
  readonly id = 'attachments';
  readonly tasks = ['edit', 'review', 'ask'] as const;

  async collect({ attachments, code }: Request): Promise<Collection> {
    if (attachments.length === 0) return { none: 'nothing was attached' };
    return attachments.map((file) => ({
      source: this.id,
      reason: 'attached by the user',
      ...namedLines(listingOf(file, code)),
    }));
  }
}
