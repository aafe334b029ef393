import type { Reference } from '@germane/core';
import { type Arguments, type Expression, expression, TRAILING_BLOCK } from '@germane/core/internal';
import { type Link, linksBySubject } from '../captures.js';
import { holds } from '../extents.js';
import { argumentsAfter, argumentsAmong } from '../facts/arguments.js';
import type { Expressions } from '../facts/expressions.js';
import { isFunction as holdsFunction, step } from '../facts/nodes.js';
import { closest, isFunction } from './frames.js';
import type { MarkedName } from './names.js';
import type { ParsedText } from './parsed-text.js';

/** In characters outside brackets, from a field's name back to the start of its literal. */
const REACH_OF_LITERAL = 600;
/** A line is searched no further back for a repeat, so that a minified file costs no more than another. */
const MAX_COMPARED = 200;
/** In nodes. The type of a larger argument is not worth its room in the index. */
const MAX_ARGUMENT_SIZE = 12;
const NONE: readonly never[] = [];

export function referencesOf(names: readonly MarkedName[], file: ParsedText, expressions: Expressions): Reference[] {
  const references: Reference[] = [];
  const lastLines = new Map<string, number>();
  const constructions = linksBySubject(file.captures, 'constructed');
  const lists = linksBySubject(file.captures, 'given');
  for (const marked of names) {
    const { name, role, start, qualifier } = marked;
    if (role === 'ignore') continue;
    const constructed = constructions.get(start)?.object;
    const isPlain = role !== 'local' && (constructed !== undefined || isReference(marked, file, expressions));
    const construction = constructed && step('construction', expressions.typeIn(constructed));
    const receiver = construction ?? (isPlain ? receiverOf : hiddenReceiverOf)(marked, expressions);
    if (!isPlain && !receiver) continue;
    const reference: Reference = {
      name,
      kind: role === 'key' || role === 'local' ? 'value' : role,
      line: file.source.lineAt(start),
      qualifier,
      receiver,
      arguments: role === 'call' ? argumentsOf(marked, expressions, lists.get(start)) : undefined,
    };
    if (lastLines.get(name) === reference.line && isRepeat(reference, references)) continue;
    lastLines.set(name, reference.line);
    references.push(reference);
  }
  return references;
}

/** What the name follows, the type of the literal in which it names a field, or the object that its block is run on. */
function receiverOf({ name, start, role, qualifier }: MarkedName, expressions: Expressions): Expression | undefined {
  const { source, dialect, brackets, values } = expressions;
  // C names a field in a literal as `.a = 1`.
  const written = role === 'key' && qualifier === '' ? undefined : values.receiverOf(start);
  if (written || role === 'type') return written;
  if (role !== 'key')
    return (role === 'call' && constructedBy(name, start, expressions)) || expressions.blockSelfAt(start);
  if (source.code.startsWith('::', start + name.length)) return undefined;
  if (dialect.braces === 'record') return hiddenReceiverOf({ name, start, role, qualifier }, expressions);
  const open = brackets.openerAround(start, REACH_OF_LITERAL);
  const literal = source.code[open] === '{' ? values.endingAt(brackets.partnerOf(open) + 1) : undefined;
  if (!dialect.namesFollowTypes) return literal;
  // There a key is a member of what is being built and of nothing else, apart from C++'s `field(1)` after a constructor.
  const isAssigned = qualifier !== undefined || source.code[source.skipSpace(start + name.length)] === '=';
  return isAssigned ? expression('construction', { of: literal }) : undefined;
}

/** The object of a member that is used with no dot before it: after `const { save } = store`, or in `cls()`. */
function hiddenReceiverOf({ name, start, role }: MarkedName, expressions: Expressions): Expression | undefined {
  if (role === 'call' && expressions.dialect.ownNames?.get(name) === 'selfType')
    return constructedBy(name, start, expressions);
  const value = role === 'call' ? expressions.local(name, start) : expressions.destructured.get(start)?.();
  return value?.kind === 'member' && value.name === name ? value.of : undefined;
}

/** `super(…)`, `this(…)` and `cls(…)` call a constructor. Python's `super().f()` does not. */
function constructedBy(
  name: string,
  start: number,
  { source, dialect, brackets }: Expressions,
): Expression | undefined {
  const own = dialect.ownNames?.get(name);
  if (!own || (own === 'super' && source.code[brackets.partnerOf(start + name.length) + 1] === '.')) return undefined;
  return expression(own, { number: source.lineAt(start) });
}

function argumentsOf({ name, start }: MarkedName, expressions: Expressions, given?: Link): Arguments | undefined {
  const { source, brackets, dialect, values } = expressions;
  const open = argumentsAfter(start + name.length, source.code, brackets);
  const list = open === undefined ? given?.object : { start: open, end: brackets.partnerOf(open) + 1 };
  const block = expressions.blockAfter(list?.end ?? start + name.length);
  if (list ? dialect.namesFollowTypes && brackets.isConditional(list) : !block) return undefined;
  const items = !list || (given && 'none' in given.settings) ? NONE : brackets.itemsOf(list);
  const { positional, keywords: named, isOpen } = argumentsAmong(items, expressions);
  const keywords = block ? [...named, TRAILING_BLOCK] : named;
  const typed = dialect.overloadsByType ? positional.map((item) => values.within(item)) : NONE;
  const shared = expressions.blockSelfAt(start)?.size ?? 0;
  const areSmall = typed.every(({ size }) => size <= MAX_ARGUMENT_SIZE + shared);
  return { positional: positional.length, keywords, isOpen, values: areSmall ? typed : NONE };
}

function isRepeat(reference: Reference, earlier: readonly Reference[]): boolean {
  for (let i = earlier.length - 1; i >= Math.max(0, earlier.length - MAX_COMPARED); i--) {
    const other = earlier[i] as Reference;
    if (other.line !== reference.line) break;
    if (other.name !== reference.name || other.qualifier !== reference.qualifier) continue;
    if (JSON.stringify(other) === JSON.stringify(reference)) return true;
  }
  return false;
}

function isReference(
  { name, start, role, qualifier }: MarkedName,
  { nesting, dialect }: ParsedText,
  expressions: Expressions,
): boolean {
  if (nesting.introduced.has(start)) return false;
  if (qualifier !== undefined || role === 'key') return true;
  if (dialect.reserved?.has(name)) return false;
  if (role === 'call' && dialect.callsSkipLocals) return !holdsFunction(expressions.local(name, start));
  const innermost = nesting.frames.at(start);
  return !closest(innermost, ({ locals }) => {
    if (!locals?.has(name)) return false;
    // In `width := width()` the call is not to the local. In a closure there, it would be.
    const statement = locals.get(name);
    return !statement || !holds(statement, start) || (closest(innermost, isFunction)?.start ?? 0) > statement.start;
  });
}
