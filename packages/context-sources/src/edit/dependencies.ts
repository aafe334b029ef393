import { uniqueBy } from '@germane/core';
import { dependenciesOf } from '@germane/symbols/internal';
import type { Collection, EditRequest } from '../context-source.js';
import { textCandidate } from '../renderings.js';
import { EDIT } from '../weights.js';
import { EditSource } from './edit-source.js';

const MAX_DEPENDENCIES = 12;

/** The outside packages that the file imports, with the versions that the manifests ask for. */
export class DependenciesSource extends EditSource {
  readonly id = 'dependencies';

  protected async collectFor({ code, file: { path } }: EditRequest): Promise<Collection> {
    const { imports } = code.internals.names;
    const manifests = dependenciesOf(code.internals.view);
    const outside = code.syntax(path).imports.filter((imported) => imports.targetsOf(path, imported).length === 0);
    const declared = uniqueBy(
      outside.flatMap((imported) => manifests.of(path, imported) ?? []),
      ({ name }) => name,
    );
    if (declared.length === 0) return { none: 'the file imports no declared package' };
    const text = declared
      .slice(0, MAX_DEPENDENCIES)
      .map(({ name, version }) => `${name} ${version ?? '(any version)'}`)
      .join(', ');
    const reason = `imported by the file, as declared in ${[...new Set(declared.map(({ manifest }) => manifest))].join(', ')}`;
    return [textCandidate(this.id, EDIT.dependencies, reason, text)];
  }
}
