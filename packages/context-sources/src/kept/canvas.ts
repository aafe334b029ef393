import { type Candidate, memoize, type SourceFile } from '@germane/core';
import { injectable } from 'inversify';
import { listingOf, namedLines } from '../common/named-file.js';
import type { Collection, Request } from '../context-source.js';
import { KeptSource } from './kept-source.js';

/** The files and ranges that the user pinned, as they are now. */
@injectable()
export class Canvas extends KeptSource {
  readonly id = 'canvas';
  readonly tasks = ['edit', 'review', 'ask'] as const;

  protected async propose({ kept, code, warn }: Request): Promise<Collection> {
    const pins = await kept.pins();
    if (pins.length === 0) return { none: 'nothing is pinned' };
    const listing = memoize((file: SourceFile) => listingOf(file, code));
    return pins.map((pin): Candidate => {
      if ('file' in pin)
        return { source: this.id, reason: 'pinned by the user', ...namedLines(listing(pin.file), pin.range) };
      const text = `The pinned file ${pin.path} ${pin.problem}.`;
      const remedy = `It stays pinned until \`germane canvas remove ${pin.id}\`.`;
      warn({ message: text, remedy, action: 'remove-pin' });
      const renderings = [{ detail: 'full', worth: 1, text }] as const;
      return { source: this.id, priority: 'named', relevance: 1, reason: `${pin.path} ${pin.problem}`, renderings };
    });
  }
}
