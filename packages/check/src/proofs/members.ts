import { type Cause, isType, qualifiedName } from '@germane/core';
import type { Entity } from '@germane/symbols/internal';
import { recordOf } from '@germane/syntax/internal';
import type { ExaminedChange } from '../change/examined-change.js';
import type { Revision } from '../change/revisions.js';
import { certaintyOf, type Finding } from '../finding.js';
import { implementersOf, isProtocol, mustImplement, subtypesOf } from './implementers.js';
import { hasUnknownMembers, isConditional, isRequired, lineageOf } from './lineage.js';

/** The types that lack a required member: because the change requires it, or because it removed theirs. */
export function missingMembers(change: ExaminedChange): Finding[] {
  return change.revisions.flatMap((revision) =>
    revision.after ? lackingNewMember(change, revision) : lackingOwnMember(change, revision),
  );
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
  if (provides(change, type, member) || isAbstract(change, type, member)) return undefined;
  const owner = change.graph.entities.parentOf(member) as Entity;
  const mayInherit = type.kind !== 'extension' && hasUnknownMembers(change, type);
  const isProven =
    !mayInherit &&
    !mayGenerate(change, type, member) &&
    !isConditional(change.versionOf(member)) &&
    mustImplement(change, type, owner);
  const reason = `${owner.name} requires ${member.name}, which this type lacks`;
  return { path: type.file.path, line: type.nameLine, certainty: certaintyOf(isProven), kind: 'member', reason, cause };
}

/** Python and C++ have no word for it: there, an abstract class is one that leaves an older requirement open too. */
function isAbstract(change: ExaminedChange, type: Entity, newRequirement: Entity): boolean {
  if (type.kind === 'extension') return false;
  if (type.kind === 'interface' || /\babstract\b|\bABC\b/.test(change.versionOf(type).header)) return true;
  const isOld = (member: Entity): boolean =>
    member !== newRequirement && !change.isAdded(member.file.path, member.nameLine);
  const isOpen = (member: Entity, owner: Entity): boolean =>
    isRequired(change, change.versionOf(member), owner) && !provides(change, type, member);
  const classes = lineageOf(change, type).filter(({ kind }) => kind !== 'interface');
  return classes.some((owner) => change.graph.entities.children(owner).some((one) => isOld(one) && isOpen(one, owner)));
}

/** A macro in its body, a delegate, or an annotation that makes accessors may define what the parse does not show. */
function mayGenerate(change: ExaminedChange, type: Entity, member: Entity): boolean {
  const { header } = change.versionOf(type);
  const code = change.codeOf(type.file);
  const body = code.inside(code.text.indexOf('{', code.startOf(type.signature.endLine))) ?? '';
  if (/\bby\b/.test(header) || /^\s*\w+!/m.test(body)) return true;
  const field = member.name.replace(/^(?:get|set|is)/, '').toLowerCase();
  return /^@|\brecord\b/m.test(header) && code.linesIn(type).toLowerCase().includes(field);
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
