import { type Candidate, memoize, type SourceFile } from '@germane/core';
import { listingOf, namedLines } from '../common/named-file.js';
import type { Collection, Request } from '../context-source.js';
import { textCandidate } from '../renderings.js';
import { StoredDataSource } from './stored-data-source.js';

/** The files and ranges that the user pinned, as they are now. */
export class Canvas extends StoredDataSource {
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
      return { ...textCandidate(this.id, 1, `${pin.path} ${pin.problem}`, text), priority: 'named' };
    });
  }
}
