import type { Reference } from '@germane/core';
import { type Extent, extentsOf, holds, regionOf } from '../extents.js';
import type { Outline } from './definitions.js';
import { bind, closest, isFunction } from './frames.js';
import { qualifierOf } from './qualifiers.js';

const ROLES = ['value', 'type', 'call', 'ignore', 'key', 'local'] as const;

interface Use {
  readonly name: string;
  readonly start: number;
  readonly role: (typeof ROLES)[number];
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
  const references = new Map<string, Reference>();
  for (const use of uses) {
    const { name, role, qualifier } = use;
    if (role === 'local' || role === 'ignore' || !isReference(use, outline)) continue;
    const [kind, line] = [role === 'key' ? 'value' : role, outline.source.lineAt(use.start)] as const;
    const reference = qualifier === undefined ? { name, kind, line } : { name, kind, line, qualifier };
    references.set(`${line} ${kind} ${name} ${qualifier ?? '-'}`, reference);
  }
  return [...references.values()];
}

/** Every marked name outside imports, in order, with the role that its marks and its surroundings give it. */
function usesIn({ captures: { marks }, source, dialect }: Outline): Use[] {
  const isSkipped = regionOf([...marks.import, ...marks.package]);
  const inTypes = regionOf([...marks.types, ...marks.supertypes]);
  const inPattern = regionOf(marks.pattern);
  const words = marks.unparsed.flatMap((extent) => wordsIn(source.textOf(extent), extent.start));
  const uses = new Map<number, Use>();
  for (const marked of ROLES.toReversed()) {
    for (const { start, end } of marked === 'value' ? [...marks.value, ...words] : marks[marked]) {
      if (start === end || source.code[start] === ' ' || uses.has(start) || isSkipped(start)) continue;
      const name = source.code.slice(start, end);
      const qualifier = qualifierOf(start, source, dialect);
      let role = marked;
      if (role === 'value' && source.code[end] === '(') role = 'call';
      else if (role === 'value' && inTypes(start)) role = 'type';
      else if (role === 'value' && qualifier === undefined && inPattern(start) && /^[a-z_]/.test(name)) role = 'local';
      uses.set(start, { name, start, role, qualifier });
    }
  }
  return [...uses.values()].sort((a, b) => a.start - b.start);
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
