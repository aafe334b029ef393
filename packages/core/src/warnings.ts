import { uniqueBy } from './collections.js';
import type { Warned, Warning } from './remedies.js';

/** The `warnings` and `remedies` of a result. Repeats are dropped, and the order is kept. */
export function warned(warnings: readonly Warning[]): Warned {
  const parts = warnings.map((warning) => (typeof warning === 'string' ? { message: warning } : warning));
  const remedies = parts.flatMap(({ remedy, action }) => (remedy && action ? { remedy, action } : []));
  return {
    warnings: [...new Set(parts.map(({ message, remedy }) => (remedy ? `${message} ${remedy}` : message)))],
    ...(remedies.length > 0 && { remedies: uniqueBy(remedies, ({ remedy }) => remedy) }),
  };
}
