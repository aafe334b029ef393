import { uniqueBy } from './collections.js';
import type { Warned, Warning } from './remedies.js';

/** Joins warnings, and those of earlier results, into a result's two fields. Repeats are dropped, and the order is kept. */
export function warned(all: readonly (Warning | Warned | undefined)[]): Warned {
  const parts = all.filter((part) => part !== undefined).map(asWarned);
  const remedies = uniqueBy(
    parts.flatMap((part) => part.remedies ?? []),
    ({ remedy }) => remedy,
  );
  return { warnings: [...new Set(parts.flatMap((part) => part.warnings))], ...(remedies.length > 0 && { remedies }) };
}

function asWarned(part: Warning | Warned): Warned {
  if (typeof part === 'string') return { warnings: [part] };
  if ('warnings' in part) return part;
  const { message, remedy, action } = part;
  return {
    warnings: [remedy ? `${message} ${remedy}` : message],
    remedies: remedy && action ? [{ remedy, action }] : [],
  };
}
