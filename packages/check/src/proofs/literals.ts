import { groupBy } from '@germane/core';
import type { Entity } from '@germane/symbols/internal';
import { recordOf } from '@germane/syntax/internal';
import type { ExaminedChange } from '../change/examined-change.js';
import type { Revision } from '../change/revisions.js';
import { certaintyOf, type Finding } from '../finding.js';
import { literalsOf } from './find-literals.js';
import { isConditional, isRequired } from './lineage.js';

/** The literals that name every field that a type required, and not one that it now requires too. */
export function incompleteLiterals(change: ExaminedChange): Finding[] {
  const { entities } = change.graph;
  const demands = change.revisions.flatMap((revision) =>
    revision.after && isNewlyRequired(change, revision) ? { ...revision.after, cause: revision.cause } : [],
  );
  return [...groupBy(demands, ({ definition }) => entities.parentOf(definition) as Entity)].flatMap(([type, added]) => {
    const isOld = (field: Entity): boolean => !added.some(({ definition }) => definition === field);
    const old = entities.children(type).filter((field) => isOld(field) && mustBeGiven(change, field, type));
    return literalsOf(change, type, old).flatMap(({ file, line, keys }): Finding | [] => {
      const lacking = added.find(({ definition }) => !keys.includes(definition.name));
      if (!lacking || !old.every(({ name }) => keys.includes(name))) return [];
      const reason = `${type.name} now needs ${lacking.definition.name}, which this does not give`;
      const isProven = recordOf(file.language).literalsAreComplete === true && !isConditional(lacking);
      return { path: file.path, line, certainty: certaintyOf(isProven), kind: 'call', reason, cause: lacking.cause };
    });
  });
}

function isNewlyRequired(change: ExaminedChange, { before, after }: Revision): boolean {
  const type = after && change.graph.entities.parentOf(after.definition);
  if (!after || !type || !recordOf(type.file.language).literalsAreComplete) return false;
  if (change.revisions.some((one) => one.after?.definition === type && !one.before)) return false;
  return (
    mustBeGiven(change, after.definition, type) && (!before || before.header.includes(`${before.definition.name}?`))
  );
}

function mustBeGiven(change: ExaminedChange, member: Entity, type: Entity): boolean {
  // Where methods stand apart, a literal makes a struct or a variant. Elsewhere it implements an interface.
  if (recordOf(type.file.language).membersStandApart) return member.kind === 'field';
  const isInterface = type.kind === 'interface' || type.kind === 'type';
  return isInterface && isRequired(change, change.versionOf(member), { kind: 'interface' });
}
