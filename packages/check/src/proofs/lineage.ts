import { isType } from '@germane/core';
import type { Entity } from '@germane/symbols/internal';
import { recordOf } from '@germane/syntax/internal';
import type { ExaminedChange } from '../change/examined-change.js';
import type { Version } from '../change/revisions.js';

/** Bases that add no member that code would call. */
const MARKERS = /^(?:ABC|ABCMeta|Generic|Protocol|object|Enum|Serializable|Cloneable)$/;
/** An interface, as C# names them. A class that implements one inherits nothing from it. */
const INTERFACE_NAME = /^I[A-Z][a-z]/;
/** What every object has, in one language or another. */
const UNIVERSAL = /^(?:__\w+__|to_?s(?:tring)?|equals|(?:get)?hashcode|clone|valueof|inspect|copy)$/i;
/** An object with one of these answers to any name. */
const CATCH_ALLS = ['__getattr__', '__getattribute__', '__get', '__call', '__callStatic', 'method_missing'];
const OVERRIDE = /\boverride\b/i;

/** A type, then the types of the workspace that it extends. */
export function lineageOf({ graph }: ExaminedChange, type: Entity): Entity[] {
  return [type, ...graph.hierarchy.ancestorsOf(type).flatMap((one) => (one.is === 'instance' ? one.type : []))];
}

/** Whether a type may have members that the workspace does not define: a library's, or any that a catch-all makes up. */
export function hasUnknownMembers(change: ExaminedChange, type: Entity): boolean {
  const { graph } = change;
  const outside = graph.hierarchy.ancestorsOf(type).filter(({ is }) => is !== 'instance');
  // A library's trait gives a type no method that the type also defined by itself, unless it is `Deref`.
  if (recordOf(type.file.language).extendsLibraryTypes && recordOf(type.file.language).keepsFieldsApart)
    return outside.some((one) => one.is === 'library' && one.name === 'Deref');
  const implemented = lineageOf(change, type).map((one) => change.versionOf(one).header.split(/\bimplements\b/)[1]);
  const addsNothing = (name: string): boolean =>
    MARKERS.test(name) ||
    (type.kind !== 'interface' && INTERFACE_NAME.test(name)) ||
    implemented.some((list) => list?.includes(name));
  return (
    outside.some((one) => one.is !== 'library' || !addsNothing(one.name)) ||
    CATCH_ALLS.some((name) => graph.memberOf(type, name).length > 0)
  );
}

/** Whether a member says that it replaces an inherited one. */
export function isMarkedOverride({ header }: Version): boolean {
  return OVERRIDE.test(header.split(/\w\s*\([^)]*\)[^()]*$/)[0] ?? '') || /\)[\s\w]*\boverride\b/.test(header);
}

/** Whether a definition exists only in some builds. */
export function isConditional({ header }: Version): boolean {
  return /#\[cfg\b/.test(header);
}

export function isUniversalMember(name: string): boolean {
  return UNIVERSAL.test(name);
}

/** Whether the types below a member's owner must define it. */
export function isRequired(change: ExaminedChange, member: Version, owner: { readonly kind: string }): boolean {
  const { definition, header, lines } = member;
  if (/\babstract(?:method)?\b[^(]*\w\s*[(:;{<]|\)[\s\w]*=\s*0\s*;/.test(header)) return true;
  if (owner.kind !== 'interface' || (isType(definition.kind) && definition.kind !== 'type')) return false;
  const code = change.bareCode(lines);
  const outer = code.outerTextOf({ ...definition, startLine: definition.signature.startLine }).trim();
  const hasBody = outer.endsWith('}') && !/\{\s*(?:get|set)\b[\s;\w]*\}/.test(code.linesIn(definition));
  const hasValue = /=(?!>)|^[^:]*=>/.test(outer.replace(/<[^()]*>/g, ''));
  return !hasBody && !hasValue && !outer.includes(`${definition.name}?`) && !/\b(?:static|optional)\s/.test(outer);
}
