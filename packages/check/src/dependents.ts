import type { IndexedFile } from '@germane/code-index';
import { type Cause, uniqueBy } from '@germane/core';
import { familyOf } from '@germane/symbols';
import { changedLines } from './change/changed-file.js';
import type { ExaminedChange } from './change/examined-change.js';

/** A file that a change could have given an error. */
export interface Dependent {
  readonly file: IndexedFile;
  readonly cause: Cause;
}

/** The changed files, then those that name a changed definition or its type, the rarest name first. */
export function dependentsOf({ files, revisions, view }: ExaminedChange): Dependent[] {
  const changed = files.flatMap((one) =>
    one.file?.kind === 'code'
      ? { file: one.file, cause: { path: one.file.path, line: changedLines(one)[0] ?? 1 } }
      : [],
  );
  const names = revisions.flatMap(({ name, cause, changed: { listing } }) =>
    name.split('.').map((part) => ({ name: part, cause, family: familyOf(listing.language) })),
  );
  const users = names
    .sort((a, b) => view.countUsing(a.name) - view.countUsing(b.name))
    .flatMap(({ name, cause, family }) =>
      view.filesUsing(name).flatMap((file) => (familyOf(file.language) === family ? { file, cause } : [])),
    );
  return uniqueBy([...changed, ...users], ({ file }) => file);
}
