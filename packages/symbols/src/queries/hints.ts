import { type DefinitionKind, hasLine, isCallable, isType, lineCount, type Reference } from '@germane/core';
import type { Defined, Site, Surroundings } from './inquiry.js';
import { memberOf } from './lineage.js';

/** Those in the scope that the parts name, or else what that scope inherits or imports. */
export function within(
  where: Surroundings,
  all: readonly Defined[],
  name: string,
  parts: readonly string[],
): Defined[] {
  const own = all.filter((one) => isWithin(one, parts));
  return own.length > 0
    ? own
    : [...new Set([...inheritedBy(where, parts.at(-1) ?? '', name), ...aliased(where, name, parts)])];
}

export function inPackage(
  where: Surroundings,
  all: readonly Defined[],
  name: string,
  parts: readonly string[],
): Defined[] {
  const own = all.filter((one) => isInPackage(one, parts));
  return own.length > 0 ? own : aliased(where, name, parts);
}

/** What `alias.name` means in the files that import something under that alias. */
function aliased({ view, names }: Surroundings, name: string, parts: readonly string[]): Defined[] {
  const qualifier = parts.at(-1) ?? '';
  const importers = view.filesUsing(name).filter(({ path }) => names.imports.bindingOf(path, qualifier));
  const meanings = importers.flatMap((file) => names.resolve(file, { name, qualifier, kind: 'value' }));
  return [...new Set(meanings.filter(({ chance }) => chance === 1).map(({ symbol }) => symbol))];
}

/** Whether the qualifiers, outermost first, name what a definition is in: its scope, then its package. */
export function isWithin(definition: Defined, qualifiers: readonly string[]): boolean {
  const scopes = definition.container?.split('.') ?? [];
  const shared = Math.min(scopes.length, qualifiers.length);
  const inner = qualifiers.slice(qualifiers.length - shared);
  if (inner.some((part, i) => part !== scopes[scopes.length - shared + i])) return false;
  return isInPackage(definition, qualifiers.slice(0, qualifiers.length - shared));
}

/**
 * A package may be given by its declared name, by folders, or by an import path that ends in those folders. A parent
 * package counts, since it often passes the name on.
 */
function isInPackage({ file }: Defined, parts: readonly string[]): boolean {
  const last = parts.findLast((part) => !/^(v\d+|crate|py|[cm]?[jt]sx?|go|rs)$/.test(part));
  const own = [...file.path.replace(/\.[^./]*$/, '').split('/'), ...(file.package?.split(/\W+/) ?? [])];
  return last === undefined || own.some((part) => part.replaceAll('-', '_') === last.replaceAll('-', '_'));
}

/** The member that the types of a name inherit, or have promoted from a field. */
function inheritedBy(where: Surroundings, typeName: string, name: string): Defined[] {
  return where.view.symbolsNamed(typeName).flatMap((type) => memberOf(where, type, name) ?? []);
}

const KIND_WORDS: Record<string, (kind: DefinitionKind) => boolean> = {
  function: isCallable,
  func: isCallable,
  method: isCallable,
  type: isType,
  class: (kind) => kind === 'struct',
  trait: (kind) => kind === 'interface',
  property: (kind) => kind === 'field',
  variable: (kind) => kind === 'constant' || kind === 'field',
  var: (kind) => kind === 'variable',
  const: (kind) => kind === 'constant',
};

/** Those of exactly that kind, or else of one that people call so. */
export function ofKind(candidates: readonly Defined[], written: string): Defined[] {
  const word = written.toLowerCase();
  const exact = candidates.filter(({ kind }) => kind === word);
  const isAkin = Object.hasOwn(KIND_WORDS, word) ? KIND_WORDS[word] : undefined;
  return exact.length > 0 ? exact : candidates.filter(({ kind }) => isAkin?.(kind));
}

/** The innermost of those that hold the line, or else the nearest to it. */
export function nearestTo(line: number, candidates: readonly Defined[]): Defined[] {
  const distance = (definition: Defined): number =>
    hasLine(definition, line)
      ? -1 / lineCount(definition)
      : Math.min(Math.abs(definition.startLine - line), Math.abs(definition.endLine - line));
  const least = Math.min(...candidates.map(distance));
  return candidates.filter((definition) => distance(definition) === least);
}

export interface UseSite extends Site, Pick<Reference, 'kind' | 'receiver' | 'arguments'> {}

/** A file's uses of a name, the nearest to a line first. An import is one, after any other. */
export function usesIn({ view }: Surroundings, file: Site['file'], name: string, line = 0): UseSite[] {
  const { references, imports } = view.syntax(file.path);
  const imported = imports
    .filter(({ names }) => names.some((entry) => (entry.alias ?? entry.name) === name))
    .map(({ startLine }): UseSite => ({ file, line: startLine, kind: 'value' }));
  const uses = references.filter((use) => use.name === name).map((use): UseSite => ({ ...use, file }));
  return [...uses.sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line)), ...imported];
}
