import { uniqueBy } from '@germane/core';
import { type Collection, ContextSource, type EditRequest, type Selection } from '../context-source.js';

export const NEW_FILE: Collection = { none: 'the file is new' };

/** A source that looks at each of an edit's targets in turn. */
export abstract class EditSource extends ContextSource<'edit'> {
  readonly tasks = ['edit'] as const;

  /** `request` is about one target, and its `also` holds the others. */
  protected abstract collectFor(request: EditRequest): Promise<Collection>;

  async collect(request: EditRequest): Promise<Collection> {
    const targets = targetsOf(request);
    const collections = await Promise.all(
      targets.map((target) =>
        this.collectFor({ ...request, ...target, also: targets.filter((other) => other !== target) }),
      ),
    );
    const found = collections.flatMap((collection) => ('length' in collection ? collection : []));
    if (found.length === 0) return collections.find((one) => 'unavailable' in one) ?? collections[0] ?? [];
    if (targets.length === 1) return found;
    // What several targets propose is worth as much as the best of them makes it.
    return uniqueBy(
      found.sort((a, b) => b.relevance - a.relevance),
      ({ priority, listing, renderings }) => JSON.stringify([priority, listing?.path, renderings.at(-1)]),
    );
  }
}

export function targetsOf({ file, range, cursor, isNew, also = [] }: EditRequest): Selection[] {
  return [{ file, range, cursor, isNew }, ...also];
}
