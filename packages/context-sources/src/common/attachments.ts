import type { Listing } from '@germane/core';
import { type Collection, ContextSource, type Request } from '../context-source.js';
import { listingOf, namedLines } from './named-file.js';

export class Attachments extends ContextSource {
  readonly id = 'attachments';
  readonly tasks = ['edit', 'review', 'ask'] as const;

  async collect({ attachments, code }: Request): Promise<Collection> {
    if (attachments.length === 0) return { none: 'nothing was attached' };
    // The parts of one file share a listing, so that they merge.
    const listings = new Map(attachments.map((file) => [file.path, listingOf(file, code)]));
    return attachments.map((file) => ({
      source: this.id,
      reason: 'attached by the user',
      ...namedLines(listings.get(file.path) as Listing, file.range),
    }));
  }
}
