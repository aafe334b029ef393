import { groupBy } from '@germane/core';
import { type Extent, extentsOf, regionOf } from '../extents.js';
import { bind, isFunction, isTypeOrExtension } from './frames.js';
import type { ParsedText } from './parsed-text.js';
import { qualifierOf } from './qualifiers.js';

const ROLES = ['value', 'type', 'call', 'ignore', 'key', 'local'] as const;
type Role = (typeof ROLES)[number];

export interface MarkedName {
  readonly name: string;
  readonly start: number;
  readonly role: Role;
  readonly qualifier: string | undefined;
}

/** Every marked name outside imports, in order, with the role that its marks and its surroundings give it. */
export function namesIn({ captures: { marks }, source, dialect }: ParsedText): MarkedName[] {
  const { code } = source;
  const isSkipped = regionOf([...marks.import, ...marks.package]);
  const inTypes = regionOf([...marks.types, ...marks.supertypes]);
  const inPattern = regionOf(marks.pattern);
  const words = marks.unparsed.flatMap((extent) => wordsIn(source.textOf(extent), extent.start));
  const { roles, lengths } = byOffset(
    (role) => (role === 'value' ? marks.value.concat(words) : marks[role]),
    code.length,
  );
  const uses: MarkedName[] = [];
  for (let start = 0; start < lengths.length; start++) {
    if (lengths[start] === 0 || code[start] === ' ' || isSkipped(start)) continue;
    const end = start + (lengths[start] as number);
    const written = code.slice(start, end);
    const name = dialect.nameFor?.(written) ?? written;
    const qualifier = qualifierOf(start, source, dialect);
    let role = ROLES[roles[start] as number] as Role;
    if (role === 'value' && code[end] === '(') role = 'call';
    else if (role === 'value' && inTypes(start)) role = 'type';
    else if (role === 'value' && qualifier === undefined && inPattern(start) && /^[a-z_]/.test(name)) role = 'local';
    uses.push({ name, start, role, qualifier });
  }
  return uses;
}

/** Where each marked name starts, its length and the last of its roles. This spares sorting them. */
function byOffset(
  marksOf: (role: Role) => readonly Extent[],
  size: number,
): { roles: Uint8Array; lengths: Uint32Array } {
  const roles = new Uint8Array(size);
  const lengths = new Uint32Array(size);
  for (let role = ROLES.length - 1; role >= 0; role--) {
    for (const { start, end } of marksOf(ROLES[role] as Role)) {
      if (lengths[start] !== 0) continue;
      roles[start] = role;
      lengths[start] = end - start;
    }
  }
  return { roles, lengths };
}

/** Skips strings and numbers. */
function wordsIn(text: string, offset: number): Extent[] {
  const tokens = extentsOf(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|[\p{L}\d_]+/gu, text, offset);
  return tokens.filter(({ start }) => /[\p{L}_]/u.test(text.charAt(start - offset)));
}

/** Adds parameters and the names in patterns to the frames that they are local to. */
export function bindLocals(names: readonly MarkedName[], { nesting }: ParsedText): void {
  const fields = groupBy(
    nesting.members.filter(({ kind }) => kind === 'field'),
    ({ owner }) => owner,
  );
  for (const { name, start, role } of names) {
    if (role !== 'local') continue;
    const frame = nesting.frames.at(start);
    // In `class A(b: B) { val b = b }`, the methods mean the field.
    if (isTypeOrExtension(frame?.member?.kind) && fields.get(frame?.member)?.some((field) => field.name === name))
      continue;
    // A parameter that also declares a field is bound in the constructor around that field.
    if (frame?.member?.candidate.name.start !== start) bind(frame, name);
    else if (frame.parent && isFunction(frame.parent)) bind(frame.parent, name);
  }
}
