import { type Cause, isCallable, isType, qualifiedName } from '@germane/core';
import type { Entity } from '@germane/symbols/internal';
import { recordOf } from '@germane/syntax/internal';
import type { ExaminedChange } from '../change/examined-change.js';
import type { Revision } from '../change/revisions.js';
import { certaintyOf, type Finding } from '../finding.js';
import { hasUnknownMembers, isRequired, lineageOf, subtypesOf, typesWithMethods } from './lineage.js';

/** The types that lack a required member: because the change requires it, or because it removed theirs. */
export function missingMembers(change: ExaminedChange): Finding[] {
  return change.revisions.flatMap((revision) =>
    revision.after ? lackingNewMember(change, revision) : lackingOwnMember(change, revision),
  );
}

/** The types that implement an interface or extend a class, as they did before it gained or changed `member`. */
export function implementersOf(change: ExaminedChange, owner: Entity): Entity[] {
  if (!isStructural(owner)) return subtypesOf(change, owner);
  const isNew = (one: Entity): boolean =>
    change.revisions.some(({ before, after }) => !before && after?.definition === one);
  const old = change.graph.entities.children(owner).filter((one) => isCallable(one.kind) && !isNew(one));
  const lost = change.revisions.flatMap(({ before, after }) =>
    !after && before?.definition.container === owner.name ? before.definition.name : [],
  );
  return typesWithMethods(change, owner, [...old.map(({ name }) => name), ...lost]);
}

/** Whether code depends on a type's implementing an interface. Where types declare that, it always does. */
export function mustImplement(change: ExaminedChange, type: Entity, owner: Entity): boolean {
  if (!isStructural(owner) || type.supertypes?.includes(owner.name)) return true;
  const { graph } = change;
  return change.usesOf(type).some(({ file, use }) => {
    const holder = graph.entities.around(file, use.line);
    const text = change.lineOf(file, use.line);
    const isAssigned = new RegExp(`\\bvar \\w+ (?:\\w+\\.)?${owner.name} = `).test(text);
    const isReturned = new RegExp(`\\breturn &?(?:\\w+\\.)?${use.name}\\{`).test(text);
    const returnsIt =
      holder && new RegExp(`\\) \\(?(?:\\w+\\.)?${owner.name}\\b`).test(change.versionOf(holder).header);
    return isAssigned || (isReturned && returnsIt);
  });
}

function lackingNewMember(change: ExaminedChange, { before, after, cause }: Revision): Finding[] {
  const member = after?.definition as Entity;
  const owner = change.graph.entities.parentOf(member);
  if (!after || !owner || !isType(owner.kind)) return [];
  const isDemanded = isRequired(change, after, owner) || (isProtocol(owner) && member.kind === 'method');
  if (!isDemanded || (before && (isProtocol(owner) || isRequired(change, before, owner)))) return [];
  return implementersOf(change, owner).flatMap((type) => lacking(change, type, member, cause) ?? []);
}

function lackingOwnMember(change: ExaminedChange, { before, changed, cause }: Revision): Finding[] {
  const { graph } = change;
  const { name, container } = before?.definition ?? {};
  if (!name || !container || !changed.file) return [];
  const homes = graph.entities.all(changed.file).filter((one) => qualifiedName(one) === container && one.supertypes);
  return homes.flatMap((type) =>
    graph.entities
      .everywhere(name, type.file)
      .filter((member) => {
        const owner = graph.entities.parentOf(member);
        return (
          owner &&
          owner !== type &&
          isRequired(change, change.versionOf(member), owner) &&
          subtypesOf(change, owner).includes(type)
        );
      })
      .flatMap((member) => lacking(change, type, member, cause) ?? []),
  );
}

function lacking(change: ExaminedChange, type: Entity, member: Entity, cause: Cause): Finding | undefined {
  const owner = change.graph.entities.parentOf(member) as Entity;
  const { header } = change.versionOf(type);
  if (type.kind === 'interface' || /\babstract\b|\bABC\b/.test(header) || provides(change, type, member))
    return undefined;
  // Python and C++ have no word for an abstract class: it is one that leaves a requirement open.
  const isAbstract = lineageOf(change, type)
    .flatMap((one) => change.graph.entities.children(one).map((child) => ({ child, parent: one })))
    .some(
      ({ child, parent }) =>
        parent.kind !== 'interface' &&
        !change.isAdded(child.file.path, child.nameLine) &&
        child !== member &&
        isRequired(change, change.versionOf(child), parent) &&
        !provides(change, type, child),
    );
  if (isAbstract && type.kind !== 'extension') return undefined;
  // A macro, an annotation or a delegate may define what the parse does not show.
  const code = change.codeOf(type.file);
  const body = code.inside(code.text.indexOf('{', code.startOf(type.signature.endLine))) ?? '';
  const mayBeGenerated =
    /^\s*\w+!|\bby\b/m.test(header + body) ||
    (/^@|\brecord\b/m.test(header) &&
      code
        .linesIn(type)
        .toLowerCase()
        .includes(member.name.replace(/^(?:get|set|is)/, '').toLowerCase()));
  const isProven =
    !mayBeGenerated &&
    (type.kind === 'extension' || !hasUnknownMembers(change, type)) &&
    mustImplement(change, type, owner) &&
    !/\bcfg\b/.test(change.versionOf(member).header);
  const reason = `${owner.name} requires ${member.name}, which this type lacks`;
  return { path: type.file.path, line: type.nameLine, certainty: certaintyOf(isProven), kind: 'member', reason, cause };
}

function provides(change: ExaminedChange, type: Entity, member: Entity): boolean {
  const { entities, hierarchy } = change.graph;
  if (type.kind === 'extension' && recordOf(type.file.language).keepsFieldsApart) {
    const isOfTrait = type.supertypes?.includes(entities.parentOf(member)?.name ?? '');
    return !isOfTrait || entities.children(type, member.name).length > 0;
  }
  const self = hierarchy.typeOf(type)[0];
  const countOf = (one: Entity): number | undefined => entities.factsOf(one).parameters?.length;
  const isOverloaded =
    entities.children(entities.parentOf(member) as Entity, member.name).length > 1 &&
    recordOf(type.file.language).grammar?.overloadsByType;
  return lineageOf(change, self?.is === 'instance' ? self.type : type).some((owner) =>
    hierarchy
      .ownMembers(owner, member.name)
      .some(
        (one) =>
          one !== member &&
          !isRequired(change, change.versionOf(one), owner) &&
          (!isOverloaded || countOf(one) === countOf(member)),
      ),
  );
}

function isProtocol({ supertypes }: Entity): boolean {
  return supertypes?.includes('Protocol') === true;
}

function isStructural(owner: Entity): boolean {
  return isProtocol(owner) || (owner.kind === 'interface' && recordOf(owner.file.language).isStructural === true);
}
