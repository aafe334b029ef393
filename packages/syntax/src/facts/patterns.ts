import { type Expression, expression, UNKNOWN } from '@germane/core/internal';
import type { Extent } from '../extents.js';
import type { Source } from '../source.js';
import type { Brackets } from './brackets.js';
import { step } from './nodes.js';
import type { ValueReader } from './value-reader.js';

/** A name that a pattern binds, and how its value follows from that of the whole pattern. */
export interface BoundName {
  readonly name: string;
  readonly start: number;
  /** Absent where the name is the whole pattern. */
  readonly select?: Select;
  /** The offset of the name of the field that it takes: of `a`, in both `{ a }` and `{ a: b }`. */
  readonly key?: number;
}

type Select = (whole: Expression) => Expression;

export interface Text {
  readonly source: Source;
  readonly brackets: Brackets;
  readonly values: ValueReader;
}

const MODIFIERS = /(?:(?:ref|mut|val|var|let|const)\s+|&\s*)*/y;
const NAME = /[\p{L}_$@#][\p{L}\d_$]*/uy;
const PATH = /(?:[\p{L}\d_]|::|\.)*\s*/uy;
const MAX_DEPTH = 6;

/** The names in `a`, `a, b`, `(a, [b])`, `{ a, b: c }`, `Some(a)` or `Point { x, .. }`. */
export function namesBoundBy(pattern: Extent, text: Text, select?: Select, depth = 0): BoundName[] {
  const { source, brackets } = text;
  const { code } = source;
  const afterModifiers = pattern.start + matchAt(MODIFIERS, code, pattern.start).length;
  const start = afterModifiers < pattern.end ? afterModifiers : pattern.start;
  const name = matchAt(NAME, code, start);
  if (name && start + name.length >= pattern.end) return [{ name, start, select }];
  if (depth >= MAX_DEPTH) return [];
  const selected: Select = select ?? ((whole) => whole);
  const each = (items: readonly Extent[], part: (whole: Expression, i: number) => Expression): BoundName[] =>
    items.flatMap((item, i) => namesBoundBy(item, text, (whole) => part(selected(whole), i), depth + 1));
  const partOf = (whole: Expression, number: number): Expression => step('part', whole, { number });

  const listed = brackets.split(pattern);
  if (listed.length > 1) return each(listed, partOf);
  const open = start + matchAt(PATH, code, start).length;
  // A default value or a type may follow the name.
  if (name && /^[=:]/.test(code.charAt(open))) return [{ name, start, select }];
  if (!'([{'.includes(code.charAt(open)) || open >= pattern.end) return [];
  const items = brackets.split(brackets.inside(open));
  const variant = (): Expression => text.values.endingAt(source.skipSpaceBack(open));
  if (code[open] === '{') {
    const owner = open > start ? variant : selected;
    return items.flatMap((item) => fieldPattern(item, text, owner, depth));
  }
  if (open > start) return each(items, (of, number) => expression('payload', { of, number, items: [variant()] }));
  return each(items, items.length === 1 && code[open] === '(' ? (whole) => whole : partOf);
}

/** `a`, `a = 1` or `a: b`, within braces. */
function fieldPattern(item: Extent, text: Text, owner: Select, depth: number): BoundName[] {
  const { code } = text.source;
  const start = item.start + matchAt(MODIFIERS, code, item.start).length;
  const name = matchAt(NAME, code, start);
  const next = text.source.skipSpace(start + name.length);
  const inner = { start: code[next] === ':' ? text.source.skipSpace(next + 1) : start, end: item.end };
  const select: Select = (whole) => (name ? step('member', owner(whole), { name }) : UNKNOWN);
  if (inner.start === start && name) return [{ name, start, select, key: start }];
  return namesBoundBy(inner, text, select, depth + 1).map((one) =>
    one.select === select ? { ...one, key: start } : one,
  );
}

function matchAt(pattern: RegExp, code: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(code)?.[0] ?? '';
}
