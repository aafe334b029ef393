import type { Reference } from '@germane/core';
import { type Extent, extentsOf, holds, regionOf } from '../extents.js';
import type { Outline } from './definitions.js';
import { bind, closest, isFunction } from './frames.js';
import { qualifierOf } from './qualifiers.js';

const ROLES = ['value', 'type', 'call', 'ignore', 'key', 'local'] as const;
type Role = (typeof ROLES)[number];

interface Use {
  readonly name: string;
  readonly start: number;
  readonly role: Role;
  readonly qualifier: string | undefined;
}

export function referencesOf(outline: Outline): Reference[] {
  const uses = usesIn(outline);
  for (const { name, start, role } of uses) {
    if (role !== 'local') continue;
    const frame = outline.nesting.frames.at(start);
    // A parameter that also declares a field is bound in the constructor around that field.
    if (frame?.member?.candidate.name.start !== start) bind(frame, name);
    else if (frame.parent && isFunction(frame.parent)) bind(frame.parent, name);
  }
  const references: Reference[] = [];
  const lastLines = new Map<string, number>();
  for (const use of uses) {
    const { name, role, qualifier } = use;
    if (role === 'local' || role === 'ignore' || !isReference(use, outline)) continue;
    const reference = {
      name,
      kind: role === 'key' ? 'value' : role,
      line: outline.source.lineAt(use.start),
      qualifier,
    };
    if (lastLines.get(name) === reference.line && isRepeat(reference, references)) continue;
    lastLines.set(name, reference.line);
    references.push(reference);
  }
  return references;
}

function isRepeat({ name, kind, line, qualifier }: Reference, earlier: readonly Reference[]): boolean {
  for (let i = earlier.length - 1; i >= 0; i--) {
    const other = earlier[i] as Reference;
    if (other.line !== line) break;
    if (other.name === name && other.kind === kind && other.qualifier === qualifier) return true;
  }
  return false;
}

/** Every marked name outside imports, in order, with the role that its marks and its surroundings give it. */
function usesIn({ captures: { marks }, source, dialect }: Outline): Use[] {
  const { code } = source;
  const isSkipped = regionOf([...marks.import, ...marks.package]);
  const inTypes = regionOf([...marks.types, ...marks.supertypes]);
  const inPattern = regionOf(marks.pattern);
  const words = marks.unparsed.flatMap((extent) => wordsIn(source.textOf(extent), extent.start));
  const { roles, lengths } = byOffset({ ...marks, value: marks.value.concat(words) }, code.length);
  const uses: Use[] = [];
  for (let start = 0; start < code.length; start++) {
    if (lengths[start] === 0 || code[start] === ' ' || isSkipped(start)) continue;
    const end = start + (lengths[start] as number);
    const name = code.slice(start, end);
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
function byOffset(marks: Record<Role, readonly Extent[]>, size: number): { roles: Uint8Array; lengths: Uint32Array } {
  const [roles, lengths] = [new Uint8Array(size), new Uint32Array(size)];
  for (let role = ROLES.length - 1; role >= 0; role--) {
    for (const { start, end } of marks[ROLES[role] as Role]) {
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

function isReference({ name, start, role, qualifier }: Use, { nesting, dialect }: Outline): boolean {
  if (nesting.introduced.has(start)) return false;
  if (qualifier !== undefined || role === 'key') return true;
  if (dialect.reserved?.has(name)) return false;
  if (role === 'call' && dialect.callsSkipLocals) return true;
  const innermost = nesting.frames.at(start);
  return !closest(innermost, ({ locals }) => {
    if (!locals?.has(name)) return false;
    // In `width := width()` the call is not to the local. In a closure there, it would be.
    const statement = locals.get(name);
    return !statement || !holds(statement, start) || (closest(innermost, isFunction)?.start ?? 0) > statement.start;
  });
}
