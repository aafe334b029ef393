import type { IndexedFile } from '@germane/code-index';
import type { Reference } from '@germane/core';
import { type Confidence, isSame, type Subject, type Surroundings } from './inquiry.js';

const LIKELY = 0.5;
/** Another definition that is this likely rules the subject out. */
const SETTLED = 0.9;

/** How far syntax and imports say that a use of the subject's name means the subject. Undefined for "not at all". */
export function likelihood(
  { names }: Surroundings,
  { definitions, qualifier }: Subject,
  file: IndexedFile,
  use: Omit<Reference, 'line'>,
): Confidence | undefined {
  const meanings = names.resolve(file, use);
  const best = meanings[0]?.chance ?? 0;
  const isImported = names.imports.bindingOf(file.path, use.qualifier ?? use.name) !== undefined;
  const [main] = definitions;
  if (!main) {
    if (best >= LIKELY || (isImported && qualifier && use.qualifier && use.qualifier !== qualifier)) return undefined;
    return isImported || use.qualifier === qualifier ? 'likely' : 'name-only';
  }
  // A bare name in Go may be a field, in a literal, but never a method.
  if (file.language === 'go' && main.kind === 'method' && use.qualifier === undefined) return undefined;
  const own = meanings.find(({ symbol }) => definitions.some((definition) => isSame(definition, symbol)))?.chance ?? 0;
  if (own >= LIKELY) return 'likely';
  const mayBeMember =
    main.container !== undefined &&
    use.qualifier !== undefined &&
    !(isImported && best === 0 && isModule(names, file, use.qualifier));
  return best < SETTLED && (own > 0 || mayBeMember) ? 'name-only' : undefined;
}

/** What a file calls a name: by itself, and by any alias that it imports it under. */
export function localNames({ view }: Surroundings, file: IndexedFile, name: string): Set<string> {
  const imported = view.syntax(file.path).imports.flatMap(({ names }) => names);
  return new Set([name, ...imported.flatMap((entry) => (entry.name === name && entry.alias) || [])]);
}

function isModule({ imports }: Surroundings['names'], file: IndexedFile, local: string): boolean {
  return imports.bindingOf(file.path, local)?.name === undefined;
}
