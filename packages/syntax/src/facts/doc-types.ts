import type { Link } from '../captures.js';
import { countUpTo, type Extent } from '../extents.js';
import type { Frame } from '../outline/frames.js';
import type { ParsedText } from '../outline/parsed-text.js';

/** A tag, its type, in which only brackets may hold a space, and perhaps the variable that it is about. */
const TAG = /@(param|return|var)[ \t]+((?:[\w\\$?|[\]]|<[^\n$]*>)+)(?![\w(<{-])(?:[ \t]+&?(\$\w+))?/dg;
/** Names that stand for other types, which are not followed. */
const PLACEHOLDERS = /@(?:\w+-)?(?:template[\w-]*|(?:import-)?type)[ \t]+(\w+)/g;
/** Written types to which a comment can add something. */
const VAGUE = /^\??(?:array|iterable|mixed|object)$/;
/** In characters, from a comment to the variable that it names. */
const REACH = 1000;

export interface DocTypes {
  /** The file's links, with what its comments add. */
  readonly links: readonly Link[];
  readonly results: ReadonlyMap<Frame | undefined, Extent>;
}

/** The types that PHPDoc tags state. Their extents lie in comments. */
export function docTypesIn({ captures, source, nesting, dialect }: ParsedText): DocTypes {
  const results = new Map<Frame | undefined, Extent>();
  if (!dialect.hasDocTypes) return { links: captures.links, results };
  const placeholders = new Set(Array.from(source.text.matchAll(PLACEHOLDERS), ([, name]) => name));
  const definitions = nesting.frames.all.filter(({ member }) => member);
  const starts = definitions.map(({ start }) => start);
  const documented = new Map<number, Link>();
  for (const comment of captures.marks.comment) {
    const next = source.skipSpace(comment.end);
    for (const tag of source.text.slice(comment.start, comment.end).matchAll(TAG)) {
      const [start, end] = tag.indices?.[2] ?? [0, 0];
      const object = { start: comment.start + start, end: comment.start + end };
      if (tag[2]?.split(/\W/).some((word) => placeholders.has(word))) continue;
      const frame = definitions[countUpTo(starts, next) - 1];
      if (tag[1] === 'return' && frame?.start === next) results.set(frame, object);
      const subject = tag[1] !== 'return' && variableAfter(next, tag[3], source.code);
      if (subject) documented.set(subject.start, { role: 'declared', subject, object, pattern: 0, settings: {} });
    }
  }
  const written = captures.links.filter(({ role, subject, object }) => {
    if (role !== 'declared' || !documented.has(subject.start)) return true;
    return !isVague(source.textOf(object)) && documented.delete(subject.start);
  });
  return { links: [...documented.values(), ...written], results };
}

export function isVague(type: string): boolean {
  return VAGUE.test(type);
}

/** The first variable of a name, or of any name, in the statement or header that starts at an offset. */
function variableAfter(offset: number, name: string | undefined, code: string): Extent | undefined {
  const [statement = ''] = code.slice(offset, offset + REACH).split(/[;{]/, 1);
  const found = [...statement.matchAll(/\$\w+/g)].find(([written]) => (name ? written === name : written !== '$this'));
  return found && { start: offset + found.index, end: offset + found.index + found[0].length };
}
