import type { IndexView } from '@germane/code-index';
import {
  type Advice,
  GermaneError,
  isCallable,
  nearestWord,
  qualifiedName,
  termsOfName,
  uniqueBy,
} from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import type { Defined, Subject, Surroundings } from './inquiry.js';

/**
 * With its overloads, its prototypes in other files, and the other parts of a partial type.
 * `isSingledOut`: a line has named this one among functions that share nothing but their name.
 */
export function subjectOf(main: Defined, where: Surroundings, isSingledOut = false): Subject {
  const { name, file } = main;
  const { keepsFieldsApart, keepsStaticsApart, typesReopen, hasHeaders, grammar } = recordOf(file.language);
  const standsAlone = isSingledOut && (grammar?.overloadsByType || keepsFieldsApart || keepsStaticsApart) === true;
  const isPart = (other: Defined): boolean =>
    other.file === file
      ? other.nameLine !== main.nameLine &&
        (!keepsFieldsApart || isCallable(other.kind) === isCallable(main.kind)) &&
        (!standsAlone || (!hasHeaders && other.declaration !== main.declaration))
      : typesReopen === true &&
        other.kind === main.kind &&
        other.file.package === file.package &&
        other.file.language === file.language &&
        !(standsAlone && isCallable(main.kind));
  const others = (main.local || name === 'default' ? [] : where.view.symbolsNamed(name)).filter(
    (other) => other.container === main.container && other.kind !== 'extension' && isPart(other),
  );
  const parts = [main, ...others];
  const apart = hasHeaders ? parts.flatMap((part) => writtenApart(part, where, standsAlone)) : [];
  const definitions = uniqueBy([...parts, ...apart], (one) => `${one.file.path}:${one.nameLine}`);
  return { name, language: file.language, definitions };
}

/** In C and C++: a definition's prototypes or a prototype's definitions, and a method's overloads in other files. */
function writtenApart(part: Defined, { names: { graph } }: Surroundings, standsAlone: boolean): Defined[] {
  const entity = graph.entities.find(part);
  if (!entity) return [];
  const owner = !standsAlone && graph.hierarchy.ownerTypeOf(entity);
  const all = owner ? graph.hierarchy.ownMembers(owner, part.name) : graph.headers.counterpartsOf(entity);
  return all.flatMap((one) => graph.entities.symbolOf(one) ?? []);
}

const MAX_LISTED = 12;

export function listed(definitions: readonly Defined[]): string {
  const shown = definitions
    .slice(0, MAX_LISTED)
    .map((one) => `${one.kind} ${qualifiedName(one)} at ${one.file.path}:${one.nameLine}`);
  return shown.join(', ') + (definitions.length > MAX_LISTED ? ` and ${definitions.length - MAX_LISTED} more` : '');
}

export function ambiguous(name: string, subjects: readonly Subject[]): GermaneError {
  const candidates = listed(subjects.flatMap(({ definitions }) => definitions.slice(0, 1)));
  const remedy = 'Write Type.name, or give the file, package, scope, kind or line.';
  return new GermaneError('ambiguous-symbol', `${name} could be ${candidates}.`, remedy);
}

const MAX_SUGGESTIONS = 5;

/** Suggests a name that is spelled nearly alike, then those that share the most words with it. */
export function notFound(name: string, view: IndexView): GermaneError {
  const known = view.symbolNames();
  const terms = termsOfName(name);
  const shared = (other: string): number => termsOfName(other).filter((term) => terms.includes(term)).length;
  const akin = known
    .filter((other) => shared(other) >= Math.max(1, terms.length / 3))
    .sort((a, b) => shared(b) - shared(a) || a.length - b.length);
  const near = [...new Set([nearestWord(name, known) ?? [], akin].flat())].slice(0, MAX_SUGGESTIONS);
  const remedy =
    near.length > 0
      ? `Did you mean ${near.join(' or ')}?`
      : 'Search for it in plain words, or name a file that uses it.';
  return new GermaneError('symbol-not-found', `No symbol is called ${name}.`, remedy);
}

/** For a name that the index lacks, where the server that might know it could not be asked. */
export function needsServer(
  { name }: Subject,
  { trouble, remedy, action }: Advice & { readonly trouble: string },
  view: IndexView,
): GermaneError {
  const message = `The index has no symbol called ${name}. A language server may know it, but ${trouble}.`;
  return new GermaneError(
    'symbol-not-found',
    message,
    [remedy, notFound(name, view).remedy].filter(Boolean).join(' '),
    { action },
  );
}
