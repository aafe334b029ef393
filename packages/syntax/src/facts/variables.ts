import { type Expression, UNKNOWN } from '@germane/core/internal';
import { either } from './nodes.js';

/** One thing that the code says of a variable. */
export interface Binding {
  /** `narrowed`: a test has shown its type, from `from` up to `until`. */
  readonly role: 'declared' | 'assigned' | 'narrowed';
  /** The offset from which it holds. */
  readonly from: number;
  readonly until?: number;
  /** That of its line. A binding that is indented further than a use may not have run before it. */
  readonly indentation: number;
  /** A declaration starts a new variable, so that nothing said earlier counts. */
  readonly isDeclaration: boolean;
  /** The offset of the name. A type and a value that one declaration gives share it. */
  readonly nameStart: number;
  readonly value: () => Expression;
}

/** No more assignments are joined into one value. */
const MAX_ASSIGNMENTS = 4;

/**
 * What a variable holds at an offset, given its bindings in order. Undefined if none comes before.
 * A declared type stands unless a test narrows it. Otherwise the last assignment counts, with any that it may have skipped.
 */
export function valueAt(bindings: readonly Binding[], offset: number, indentation: number): Expression | undefined {
  const assigned: Binding[] = [];
  let declared: Binding | undefined;
  let narrowed: Binding | undefined;
  let isSettled = false;
  for (let i = countBefore(bindings, offset) - 1; i >= 0 && !declared; i--) {
    const binding = bindings[i] as Binding;
    if (binding.role === 'declared') declared = binding;
    else if (binding.role === 'narrowed' && !isSettled && offset < (binding.until ?? Infinity)) narrowed ??= binding;
    else if (binding.role === 'assigned' && !isSettled) {
      isSettled = assigned.push(binding) >= MAX_ASSIGNMENTS || binding.indentation <= indentation;
    }
    if (binding.isDeclaration && i > 0 && bindings[i - 1]?.nameStart !== binding.nameStart) break;
  }
  if (!declared && !narrowed && assigned.length === 0) return undefined;
  const type = declared?.value() ?? UNKNOWN;
  const known = type !== UNKNOWN || assigned.length === 0 ? type : either(assigned.map(({ value }) => value()));
  if (!narrowed) return known;
  return known === UNKNOWN || narrowed.until !== undefined ? narrowed.value() : either([narrowed.value(), known]);
}

/** What a field or a file's variable holds, which any code may have set: its declared type, or else any assigned value. */
export function valueOverall(bindings: readonly Binding[]): Expression | undefined {
  const declared = bindings.find(({ role }) => role === 'declared')?.value() ?? UNKNOWN;
  if (declared !== UNKNOWN) return declared;
  const assigned = bindings.filter(({ role }) => role === 'assigned').slice(0, MAX_ASSIGNMENTS);
  return assigned.length > 0 ? either(assigned.map(({ value }) => value())) : undefined;
}

/** Computes at first need. A value that depends on itself is unknown to itself. */
export function lazily(compute: () => Expression): () => Expression {
  let value: Expression | undefined;
  return () => {
    if (value) return value;
    value = UNKNOWN;
    value = compute();
    return value;
  };
}

function countBefore(bindings: readonly Binding[], offset: number): number {
  let count = bindings.length;
  while (count > 0 && (bindings[count - 1] as Binding).from > offset) count--;
  return count;
}
