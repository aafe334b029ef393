import type { IndexedFile, IndexedSymbol } from '@germane/code-index';
import { hasLine, isCallable, lineRange, qualifiedName } from '@germane/core';
import { familyOf, isBuiltIn, NameResolver } from '@germane/symbols';
import type { Entity } from '@germane/symbols/internal';
import { languageOf } from '@germane/syntax';
import { recordOf } from '@germane/syntax/internal';
import type { ExaminedChange, Site } from '../change/examined-change.js';
import { type LostName, lostNames } from '../change/lost-names.js';
import { hasNewHeader } from '../change/revisions.js';
import { certaintyOf, type Finding } from '../finding.js';
import { hasWord } from '../text/words.js';
import { hasUnknownMembers, isMarkedOverride, isUniversalMember } from './lineage.js';

/** Functions that projects write for themselves until their language gains them. */
const LATE_BUILT_INS = /^(?:min|max|abs|all|any|sum|zip|fetch|structuredClone|str[a-z]+|mem[a-z]+)$/;

/** The uses that resolve while a lost name is put back, and to nothing without it. */
export function usesOfRemoved(change: ExaminedChange): Finding[] {
  const lost = lostNames(change);
  if (lost.length === 0) return [];
  const restored = new NameResolver(
    change.view,
    lost.map(({ symbol }) => symbol),
  );
  return lost.flatMap((name) => {
    const entity = restored.graph.entities.named(name.symbol.file, name.symbol.name).find(({ index }) => index < 0);
    const owner = entity && restored.graph.hierarchy.ownerTypeOf(entity);
    // The uses of a member whose type is gone too begin with a use of that type.
    if (!entity || (owner && owner.index < 0) || isStillInherited(change, name)) return [];
    const isIt = (target: Entity): boolean => target.index < 0 && qualifiedName(target) === qualifiedName(entity);
    const sites = change.sitesIn(restored, entity).filter(({ targets }) => targets.some(isIt));
    const dangling = sites.filter((site) => !stillResolves(change, site, name));
    const isGone = dangling.length > 0 && isCertainlyGone(change, name.symbol, dangling);
    const reason = `${qualifiedName(name.symbol)} ${fateOf(change, name)}`;
    return dangling.map((site): Finding => {
      const certainty = certaintyOf(isGone && hasNoOtherSource(change, site, name.symbol));
      return { path: site.file.path, line: site.use.line, certainty, kind: 'removed', reason, cause: name.cause };
    });
  });
}

/** Whether the removed member only replaced one that a library's type or the language gives. */
export function isStillInherited(change: ExaminedChange, { symbol, version, changed }: LostName): boolean {
  const owner = ownerNow(change, symbol);
  if (!owner || !version) return false;
  const isInTraitImpl = changed.earlier?.syntax.definitions.some(
    (block) => block.kind === 'extension' && block.supertypes && hasLine(block, symbol.nameLine),
  );
  if (isUniversalMember(symbol.name) || isMarkedOverride(version) || isInTraitImpl) return true;
  const callsSuper = /\bsuper\b|\bparent::/.test(change.bareCode(version.lines).linesIn(symbol));
  return hasUnknownMembers(change, owner) && (callsSuper || isBuiltIn(symbol.name));
}

function stillResolves({ graph, names }: ExaminedChange, { file, use }: Site, { symbol, version }: LostName): boolean {
  // Its own file may now import the name, and what the file only passed on was never that file's to use.
  const isBare = use.qualifier === undefined;
  if (file === symbol.file && isBare && (!version || names.imports.bindingOf(file.path, use.name))) return true;
  // The graph takes an undefined `Type::new` for the type itself.
  return graph.resolve(file, use).targets.some((target) => qualifiedName(target) !== symbol.container);
}

/** What could define the name in a way that the graph does not see. */
function isCertainlyGone(change: ExaminedChange, symbol: IndexedSymbol, sites: readonly Site[]): boolean {
  const { language, path } = symbol.file;
  const isUnread = change.files.some(
    ({ diff, file }) => !file && diff.change !== 'deleted' && familyOf(languageOf(diff.path).id) === familyOf(language),
  );
  if (isUnread || mayHaveGained(change, path, symbol.name, sites)) return false;
  const owner = ownerNow(change, symbol);
  if (!owner) return change.graph.entities.named(symbol.file, '__getattr__').every(({ container }) => container);
  if (change.revisions.some((revision) => revision.after?.definition === owner && hasNewHeader(revision))) return false;
  const isAssigned = ({ file, use }: Site): boolean =>
    change
      .lineOf(file, use.line)
      .split(use.name)
      .slice(1)
      .some((rest) => /^\s*=[^=>]/.test(rest));
  return recordOf(language).declaresEveryMember === true || isCallable(symbol.kind) || !sites.some(isAssigned);
}

function hasNoOtherSource(change: ExaminedChange, site: Site, symbol: IndexedSymbol): boolean {
  const { graph, names, files } = change;
  const { file, use } = site;
  const owner = ownerNow(change, symbol);
  if (owner) {
    const { receivers } = graph.resolve(file, use);
    const isDynamic = !recordOf(file.language).declaresEveryMember;
    return (receivers.length > 0 ? receivers : [owner]).every(
      (type) =>
        !hasUnknownMembers(change, type) && !(isDynamic && graph.dispatch.versionsOf(type, use.name).length > 0),
    );
  }
  if (use.qualifier !== undefined || names.imports.bindingOf(file.path, use.name)) return true;
  // A name that needs no import may now come from any file, or from the language.
  const homes = recordOf(file.language).importsEveryName ? [file.path] : files.map(({ diff }) => diff.path);
  return (
    !isBuiltIn(use.name) &&
    !LATE_BUILT_INS.test(use.name) &&
    !homes.some((path) => mayHaveGained(change, path, use.name, [site]))
  );
}

/** Whether a file's new lines hold the name other than as a use, import everything from somewhere, or expand a macro. */
function mayHaveGained(change: ExaminedChange, path: string, name: string, sites: readonly Site[]): boolean {
  const { file, listing } = change.changed(path) ?? {};
  if (file?.kind !== 'code') return false;
  const { imports } = change.view.syntax(path);
  const isOpaque = imports.some(
    (one) =>
      one.wildcard && change.isAdded(path, one.startLine) && change.names.imports.targetsOf(path, one).length === 0,
  );
  const understood = new Set([
    ...change.view
      .referencesNamed(file, name)
      .flatMap(({ line, qualifier, kind }) => (qualifier !== undefined || kind === 'call' ? line : [])),
    ...change.graph.entities.named(file, name).map(({ nameLine }) => nameLine),
    ...sites.filter((site) => site.file === file).map(({ use }) => use.line),
  ]);
  const added = [...(listing?.marks?.keys() ?? [])].filter((line) => !understood.has(line));
  const { definesUnseen } = recordOf(file.language);
  const mayDefine = (code: string): boolean => hasWord(code, name) || definesUnseen?.test(code) === true;
  return isOpaque || added.some((line) => mayDefine(change.codeOf(file).linesIn(lineRange(line))));
}

function ownerNow({ graph }: ExaminedChange, symbol: IndexedSymbol): Entity | undefined {
  if (symbol.container === undefined) return undefined;
  const owner = graph.hierarchy.ownerTypeOf({ ...symbol, index: -1 });
  return owner?.kind === 'module' ? undefined : owner;
}

function fateOf(change: ExaminedChange, { symbol, version, changed }: LostName): string {
  const homeOf = (file: IndexedFile | undefined): string | undefined => file && `moved to ${file.path}`;
  if (!version) return `is no longer exported by ${symbol.file.path}`;
  if (changed.diff.change === 'renamed' && !changed.listing.removed?.size) return homeOf(changed.file) ?? 'was removed';
  const added = change.revisions.flatMap(({ before, after, cause }) =>
    after && !before ? { ...after.definition, cause } : [],
  );
  const moved = added.find((one) => qualifiedName(one) === qualifiedName(symbol));
  const line = change.revisions.find(({ before }) => before === version)?.cause.line ?? 0;
  const successors = added.filter(
    (one) =>
      one.file === changed.file &&
      one.kind === symbol.kind &&
      one.container === symbol.container &&
      Math.abs(one.nameLine - line) <= 1,
  );
  return homeOf(moved?.file) ?? (successors.length === 1 ? `was replaced by ${successors[0]?.name}` : 'was removed');
}
