import { folderOf } from '@germane/core';
import type { LibraryDefinition } from '../libraries/library.js';
import { usesIn } from './hints.js';
import type { Hit, Inquiry, Surroundings } from './inquiry.js';
import { type Locator, parseName, partsOf } from './locator.js';

/** Where an installed library defines a name that the workspace uses. */
export async function installedDefinitionsOf(inquiry: Inquiry): Promise<Hit[]> {
  const { name, site } = inquiry.subject;
  const use = site && usesIn(inquiry, site.file, name, site.line).find(({ qualifier }) => qualifier === site.qualifier);
  const found = use && (await inquiry.libraries?.definitionsAt(use.file, { ...use, name }, true));
  return found?.map(hitOf) ?? [];
}

/** The same for a name that is written with its library's, as in `werkzeug.safe_join`, and need not be in use. */
export async function installedDefinitionsAt(locator: Locator, { libraries }: Surroundings): Promise<Hit[]> {
  const { name, qualifiers } = parseName(locator.name);
  const [library, ...names] = [
    ...(locator.package ? [locator.package] : []),
    ...partsOf(locator.scope ?? ''),
    ...qualifiers,
    name,
  ];
  if (!libraries || library === undefined || names.length === 0) return [];
  return (await libraries.definitionsIn(library, names, [folderOf(locator.file ?? '')])).map(hitOf);
}

function hitOf({ file: { path }, nameLine: line, name, isGuess }: LibraryDefinition): Hit {
  return { path, line, name, confidence: isGuess ? 'name-only' : 'likely' };
}
