import { byPlace, type IndexedFile, type IndexedSymbol, type IndexView } from '@germane/code-index';
import { type Definition, hasLine, isType, qualifiedName, type Reference, uniqueBy } from '@germane/core';
import type { NameResolver } from '@germane/symbols';
import { Tally } from '../tally.js';
import { WALK } from './weights.js';

/** A definition that matches the question's words, with its share of the odds of all such. */
export interface Start {
  readonly file: IndexedFile;
  readonly definition: Definition;
  readonly share: number;
}

/** A line to which the code graph leads from a start: the name of a definition that it uses, or a use of it. */
export interface Step {
  readonly file: IndexedFile;
  readonly line: number;
  readonly kind: 'callee' | 'caller';
  readonly weight: number;
  readonly reason: string;
}

/**
 * One step from each start, to what it uses, to what implements that or the start itself, and to its callers. Callers are
 * looked for in source, and in the `matching` files of any kind.
 */
export function walk(
  view: IndexView,
  names: NameResolver,
  starts: readonly Start[],
  matching: ReadonlySet<IndexedFile>,
): Step[] {
  return starts
    .filter(({ share }) => share >= WALK.minShare)
    .flatMap((start) => [
      ...callees(view, names, start),
      ...implementations(names, start),
      ...callers(view, names, start, matching),
    ]);
}

/** A name that few files use says more than a helper that all do. */
function callees(view: IndexView, names: NameResolver, { file, definition, share }: Start): Step[] {
  const uses = uniqueBy(
    view.referencesOn(file, (line) => hasLine(definition, line)),
    ({ kind, qualifier, name }) => `${kind} ${qualifier} ${name}`,
  ).slice(0, Math.ceil(WALK.uses * share));
  const weights = new Tally<IndexedSymbol>();
  const verbs = new Map<IndexedSymbol, string>();
  for (const use of uses)
    for (const { symbol, chance } of [...names.resolve(file, use), ...overridesRunBy(names, file, use)]) {
      if (chance < WALK.minChance || (symbol.file === file && symbol.nameLine === definition.nameLine)) continue;
      weights.raise(symbol, chance / Math.log(2 + view.countUsing(use.name) / 2));
      verbs.set(symbol, `${chance < 1 ? 'perhaps ' : ''}${use.kind === 'call' ? 'called' : 'used'}`);
    }
  return weights.top(weights.size, byPlace).map((symbol) => ({
    file: symbol.file,
    line: symbol.nameLine,
    kind: 'callee',
    weight: share * weights.of(symbol),
    reason: `${verbs.get(symbol)} by ${qualifiedName(definition)}`,
  }));
}

/** The implementations that a call through an interface or a base class may reach, where they are few. */
export function overridesRunBy(
  { graph }: NameResolver,
  file: IndexedFile,
  use: Reference,
): { symbol: IndexedSymbol; chance: number }[] {
  if (use.kind !== 'call') return [];
  const versions = graph.resolve(file, use).receivers.flatMap((type) => graph.dispatch.versionsOf(type, use.name));
  const symbols = versions.flatMap((one) => (one.file.role === 'source' && graph.entities.symbolOf(one)) || []);
  return symbols.map((symbol) => ({ symbol, chance: 0.9 / symbols.length }));
}

function implementations({ graph }: NameResolver, { file, definition, share }: Start): Step[] {
  const entity = isType(definition.kind) ? undefined : graph.entities.find({ ...definition, file });
  const owner = entity && graph.hierarchy.ownerTypeOf(entity);
  const versions = owner
    ? graph.dispatch.versionsOf(owner, definition.name).filter((one) => one.file.role === 'source')
    : [];
  return versions.slice(0, WALK.maxImplementations).map((version) => ({
    file: version.file,
    line: version.nameLine,
    kind: 'callee',
    weight: share / versions.length,
    reason: `implements ${qualifiedName(definition)}`,
  }));
}

/** The callers share the start's weight. Those in source do not share it with tests. */
function callers(
  view: IndexView,
  names: NameResolver,
  { file, definition, share }: Start,
  matching: ReadonlySet<IndexedFile>,
): Step[] {
  const symbol = view
    .symbolsOf(file)
    .find(({ nameLine, name }) => nameLine === definition.nameLine && name === definition.name);
  if (!symbol || share < WALK.minShareForCallers || view.countUsing(symbol.name) > WALK.maxFilesUsing) return [];
  const users = names.filesThatMayUse(symbol);
  const read = users.filter((user) => user.role === 'source' || matching.has(user));
  const uses = read
    .flatMap((user) => names.usesIn(user, symbol))
    .filter(
      (use) =>
        use.chance >= WALK.minChance && use.kind !== 'import' && !(use.file === file && hasLine(symbol, use.line)),
    );
  const inSource = uses.filter((use) => use.file.role === 'source').length;
  const inAll = uses.length + users.length - read.length;
  return uses.map(({ file: user, line, chance, kind }) => ({
    file: user,
    line,
    kind: 'caller',
    weight: (share * chance) / Math.sqrt(user.role === 'source' ? inSource : inAll),
    reason: `${chance < 1 ? 'perhaps ' : ''}${kind === 'call' ? 'calls' : 'uses'} ${qualifiedName(symbol)}`,
  }));
}
