import { hasLine, isCallable, isType, uniqueBy } from '@germane/core';
import type { Entity } from '@germane/symbols/internal';
import { recordOf } from '@germane/syntax/internal';
import type { ExaminedChange } from '../change/examined-change.js';

/** The types that implement an interface or extend a class, as they did before it gained or lost any member. */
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

/** Whether code relies on a type's implementing an interface: it says so, or is assigned or returned as one. */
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

/** The types and `impl` blocks that extend or implement a type, at any depth. */
export function subtypesOf(change: ExaminedChange, root: Entity): Entity[] {
  const found = new Set([root]);
  for (const parent of found) {
    for (const { file, use } of isType(parent.kind) ? change.usesOf(parent) : []) {
      const child = change.graph.entities.around(file, use.line);
      if (child?.supertypes?.includes(use.name) && hasLine(child.signature, use.line)) found.add(child);
    }
  }
  return [...found].slice(1);
}

/** In a language where a type implements an interface by having its methods, those that have all of `names`. */
function typesWithMethods({ graph }: ExaminedChange, beside: Entity, names: readonly string[]): Entity[] {
  const [first = ''] = names;
  const owners = graph.entities.everywhere(first, beside.file).flatMap((one) => graph.hierarchy.ownerTypeOf(one) ?? []);
  return uniqueBy(owners, (type) => type).filter(
    (type) => type.kind !== 'interface' && names.every((name) => graph.memberOf(type, name).length > 0),
  );
}

export function isProtocol({ supertypes }: Entity): boolean {
  return supertypes?.includes('Protocol') === true;
}

function isStructural(owner: Entity): boolean {
  return isProtocol(owner) || (owner.kind === 'interface' && recordOf(owner.file.language).isStructural === true);
}
