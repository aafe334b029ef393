import type { IndexedFile } from '@germane/code-index';
import { qualifiedName } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import type { NameUse } from '../graph/code-graph.js';
import type { Entity } from '../graph/entities.js';
import { accepts } from '../graph/signatures.js';
import { isUsableAs } from '../plausibility.js';
import { type Hit, isSame, type Subject, type Surroundings } from './inquiry.js';

/** The chance from which a guess at an unknown receiver counts as likely. */
const LIKELY = 0.8;
/** Another definition that is this likely rules the subject out. */
const SETTLED = 0.9;

export interface Likelihood extends Pick<Hit, 'confidence' | 'dispatch'> {
  /** It means another overload, which shares only the subject's name and type. */
  readonly isOfOverload?: true;
}

/** Gives a test of how far the graph says that a use means the subject. It returns undefined for "not at all". */
export function likelihoodOf(
  where: Surroundings,
  subject: Subject,
): (file: IndexedFile, use: NameUse) => Likelihood | undefined {
  const { graph } = where.names;
  const entities = subject.definitions.flatMap((definition) => graph.entities.find(definition) ?? []);
  const [main] = entities;
  if (!main) return (file, use) => asLibraryName(where, subject, file, use);
  return (file, use) => {
    const { targets, isInDoubt, receivers } = graph.resolve(file, use);
    if (targets.some((target) => entities.includes(target))) return { confidence: 'likely' };
    if (use.name !== main.name) return undefined;
    if (targets.some((target) => isOverloadOf(main, target))) return { confidence: 'name-only', isOfOverload: true };
    const isAccepted = entities.some((entity) => accepts(graph.entities.factsOf(entity), use.arguments));
    // An override need not repeat the default values of the method that is called.
    const countOf = (entity: Entity): number | undefined => graph.entities.factsOf(entity).parameters?.length;
    const base =
      (isAccepted || targets.some((target) => countOf(target) === countOf(main))) &&
      receivers.find((type) => graph.dispatch.reaches(type, main));
    if (base)
      return { confidence: 'likely', dispatch: targets[0] ? qualifiedName(targets[0]) : `${base.name}.${use.name}` };
    // Only a call through a type passes the object as an argument, and a type's name has a capital.
    const isThroughValue = /^\p{Ll}/u.test(use.qualifier ?? '') && use.qualifier !== 'cls';
    const fits = (entity: Entity): boolean =>
      accepts({ ...graph.entities.factsOf(entity), ...(isThroughValue && { takesSelf: undefined }) }, use.arguments);
    return isInDoubt && entities.some(fits) ? byOdds(where, entities, file, use) : undefined;
  };
}

function isOverloadOf(main: Entity, other: Entity): boolean {
  const isBeside = other.file === main.file && other.container === main.container && other.kind === main.kind;
  return isBeside && recordOf(main.file.language).grammar?.overloadsByType === true;
}

function byOdds(
  { names }: Surroundings,
  entities: readonly Entity[],
  file: IndexedFile,
  use: NameUse,
): Likelihood | undefined {
  const meanings = names.guess(file, use);
  const own = meanings.find(({ symbol }) => entities.some((entity) => isSame(entity, symbol)))?.chance ?? 0;
  if (own >= LIKELY) return { confidence: 'likely' };
  const mayBeMember = entities.some(
    (entity) => entity.container !== undefined && use.qualifier !== undefined && isUsableAs(entity, use),
  );
  return (meanings[0]?.chance ?? 0) < SETTLED && (own > 0 || mayBeMember) ? { confidence: 'name-only' } : undefined;
}

function asLibraryName(
  { names }: Surroundings,
  { qualifier }: Subject,
  file: IndexedFile,
  use: NameUse,
): Likelihood | undefined {
  const isOurs = (names.resolve(file, use)[0]?.chance ?? 0) >= LIKELY;
  const isImported = names.imports.bindingOf(file.path, use.qualifier ?? use.name) !== undefined;
  if (isOurs || (isImported && qualifier && use.qualifier && use.qualifier !== qualifier)) return undefined;
  return { confidence: isImported || use.qualifier === qualifier ? 'likely' : 'name-only' };
}

/** What a file calls a name: by itself, and by any alias that it imports it under. */
export function localNames({ view }: Surroundings, file: IndexedFile, name: string): Set<string> {
  const imported = view.syntax(file.path).imports.flatMap(({ names }) => names);
  return new Set([name, ...imported.flatMap((entry) => (entry.name === name && entry.alias) || [])]);
}
