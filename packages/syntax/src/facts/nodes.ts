import { type Expression, expression, UNKNOWN } from '@germane/core/internal';

/** `null`, `None` and their like, which add nothing to what a variable may hold. */
export const NOTHING: Expression = expression('either');

export const ROOT: Expression = expression('root');

export const NULL_WORDS: ReadonlySet<string> = new Set(['null', 'undefined', 'None', 'nil', 'nullptr', 'NULL']);

/** With more alternatives than this, a value could be anything. */
const MAX_ALTERNATIVES = 8;

export function either(alternatives: readonly Expression[]): Expression {
  if (alternatives.length === 1) return alternatives[0] as Expression;
  const distinct = new Set<Expression>();
  for (const one of alternatives) for (const item of one.kind === 'either' ? one.items : [one]) distinct.add(item);
  if (distinct.size > MAX_ALTERNATIVES) return UNKNOWN;
  const items = [...distinct];
  return items.length === 1 ? (items[0] as Expression) : expression('either', { items });
}

export function builtIn(name: string, ...items: Expression[]): Expression {
  return expression('builtIn', { name, items });
}

export function isFunction(node: Expression | undefined): boolean {
  return node?.kind === 'builtIn' && node.name === 'function';
}

/** A step from another expression. Any step from the unknown is unknown. */
export function step(
  kind: Expression['kind'],
  of: Expression,
  rest: Partial<Pick<Expression, 'name' | 'number' | 'items'>> = {},
): Expression {
  return of === UNKNOWN ? UNKNOWN : expression(kind, { name: rest.name, number: rest.number, items: rest.items, of });
}

export function field(name: string, of: Expression): Expression {
  return expression('field', { name, of });
}
