import { hasLine, isType, type Reference } from '@germane/core';
import type { Defined, Surroundings } from './inquiry.js';

/** A member of a type: its own, or the nearest that it inherits or has promoted from a field. */
export function memberOf({ names: { graph } }: Surroundings, type: Defined, name: string): Defined | undefined {
  const entity = graph.entities.find(type);
  return entity && graph.memberOf(entity, name)[0];
}

/** The type, then all the workspace's types that it extends, the nearest first. */
export function ancestryOf({ names: { graph } }: Surroundings, type: Defined): Defined[] {
  const entity = graph.entities.find(type);
  const ancestors = entity ? graph.hierarchy.ancestorsOf(entity) : [];
  return [type, ...ancestors.flatMap((ancestor) => (ancestor.is === 'instance' ? ancestor.type : []))];
}

/** How a type writes one of its supertypes, qualifier included. */
export function supertypeUse({ view }: Surroundings, type: Defined, name: string): Reference {
  const written = view.referencesNamed(type.file, name).find(({ line }) => hasLine(type, line));
  return { line: type.nameLine, ...written, name, kind: 'type' };
}

export function ownerOf({ names: { graph } }: Surroundings, member: Defined): Defined | undefined {
  const entity = graph.entities.find(member);
  const owner = entity && graph.hierarchy.ownerTypeOf(entity);
  return isType(owner?.kind) ? owner : undefined;
}

/** The members that are written inside a type, or inside an extension. */
export function membersWithin({ names: { graph } }: Surroundings, type: Defined): Defined[] {
  const entity = graph.entities.find(type);
  return entity ? graph.entities.children(entity) : [];
}
