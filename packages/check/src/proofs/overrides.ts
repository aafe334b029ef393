import { isType } from '@germane/core';
import type { Parameter } from '@germane/core/internal';
import type { Entity } from '@germane/symbols/internal';
import { recordOf } from '@germane/syntax/internal';
import type { ExaminedChange } from '../change/examined-change.js';
import { hasNewHeader, type Version } from '../change/revisions.js';
import { signatureChange, typeNameOf } from '../change/signature-changes.js';
import { certaintyOf, type Finding } from '../finding.js';
import { implementersOf, mustImplement } from './implementers.js';
import { hasUnknownMembers, isMarkedOverride, isRequired, lineageOf } from './lineage.js';

/** One type's own version of a method. */
interface Override {
  readonly type: Entity;
  readonly method: Version<Entity>;
}

/** The overrides that the change left as they were, of a method whose signature it changed or that it removed. */
export function staleOverrides(change: ExaminedChange): Finding[] {
  return change.revisions.flatMap((revision) => {
    const { before, after, changed, cause, name } = revision;
    if (before?.definition.kind !== 'method' || (after && !hasNewHeader(revision)) || !changed.file) return [];
    const owner = change.graph.hierarchy.ownerTypeOf({ ...before.definition, file: changed.file, index: -1 });
    if (!owner || !isType(owner.kind) || (after && !signatureChange(before, after))) return [];
    return overridesOf(change, owner, before).flatMap((override): Finding | [] => {
      const { file, nameLine: line } = override.method.definition;
      const isProven = after
        ? noLongerMatches(change, override, before, after, owner)
        : overridesNothing(change, override);
      if (!after && !isProven) return [];
      const reason = `it overrides ${name}, which ${after ? signatureChange(before, after) : 'was removed'}`;
      return { path: file.path, line, certainty: certaintyOf(isProven), kind: 'override', reason, cause };
    });
  });
}

function overridesOf(change: ExaminedChange, owner: Entity, base: Version): Override[] {
  const { entities, hierarchy } = change.graph;
  const { name } = base.definition;
  const { overloadsByType } = recordOf(owner.file.language).grammar ?? {};
  return implementersOf(change, owner).flatMap((type) =>
    (type.kind === 'extension' ? entities.children(type, name) : hierarchy.ownMembers(type, name))
      .filter(
        (one) =>
          one.kind === 'method' &&
          !change.revisions.some(
            (revision) => revision.after?.definition === one && (!revision.before || hasNewHeader(revision)),
          ),
      )
      .map((one) => ({ type, method: change.versionOf(one) }))
      .filter(({ method }) => !overloadsByType || method.facts.parameters?.length === base.facts.parameters?.length),
  );
}

function noLongerMatches(
  change: ExaminedChange,
  { type, method }: Override,
  before: Version,
  base: Version<Entity>,
  owner: Entity,
): boolean {
  const [own, wanted] = [method.facts.parameters, base.facts.parameters];
  const { ignoresArguments, declaresEveryMember, grammar, overrideMayTakeFewer } = recordOf(type.file.language);
  if (!own || !wanted || ignoresArguments === 'any') return false;
  if (!declaresEveryMember) {
    const count = (parameters: readonly Parameter[], need: Parameter['need']): number =>
      parameters.filter((one) => one.need === need).length;
    const takesTooFew = count(own, 'rest') === 0 && own.length < count(wanted, 'required');
    return count(own, 'required') > wanted.length || (takesTooFew && !overrideMayTakeFewer);
  }
  const isSameCount = own.length === wanted.length;
  if (isSameCount && !keepsOldType(change, method, before, base)) return false;
  if (!grammar?.overloadsByType) return mustImplement(change, type, owner);
  // With overloads, another method of either type may be the match.
  const namesakes = lineageOf(change, type).flatMap((one) =>
    change.graph.hierarchy.ownMembers(one, method.definition.name),
  );
  const withCount = (count: number): Entity[] =>
    namesakes.filter((one) => change.graph.entities.factsOf(one).parameters?.length === count);
  if (isSameCount) return namesakes.length === 2 && (isMarkedOverride(method) || isRequired(change, base, owner));
  if (isMarkedOverride(method) && withCount(own.length).length === 1 && !hasUnknownMembers(change, type)) return true;
  const isConcrete = type.kind !== 'interface' && !/\babstract\b/.test(change.versionOf(type).header);
  return isConcrete && isRequired(change, base, owner) && withCount(wanted.length).length === 1;
}

function overridesNothing(change: ExaminedChange, { type, method }: Override): boolean {
  const { hierarchy } = change.graph;
  const { name } = method.definition;
  if (type.kind === 'extension') {
    const traits = change.view
      .syntax(type.file.path)
      .references.filter((use) => use.line === type.nameLine && type.supertypes?.includes(use.name));
    const members = traits
      .flatMap((use) => change.graph.resolve(type.file, use).targets)
      .flatMap((one) => change.graph.entities.children(one, name));
    return recordOf(type.file.language).keepsFieldsApart === true && members.length === 0;
  }
  const isInherited = lineageOf(change, type)
    .slice(1)
    .some((one) => hierarchy.ownMembers(one, name).length > 0);
  return isMarkedOverride(method) && !isInherited && hierarchy.ancestorsOf(type).every(({ is }) => is === 'instance');
}

/** Whether an override still has a parameter's old type, where the method that it replaces has another type now. */
function keepsOldType({ graph }: ExaminedChange, method: Version<Entity>, before: Version, after: Version): boolean {
  const [own = [], old = [], wanted = []] = [method, before, after].map(({ facts }) =>
    facts.parameters?.map(({ type }) => typeNameOf(type)),
  );
  const isAlias = (name: string): boolean =>
    graph.entities.everywhere(name, method.definition.file).some(({ kind }) => kind === 'type');
  return own.some((name, i) => {
    const now = wanted[i];
    return name && now && name === old[i] && name !== now && !isAlias(name) && !isAlias(now);
  });
}
