import { GermaneError, messageOf } from '@germane/core';
import { isCorruption } from '@germane/sqlite';

export const WITHOUT_MEANING = 'Search by meaning is unavailable, and keywords answer instead.';

/**
 * For work that an answer can do without. A failure becomes a warning. Only a cancellation is thrown, and damage to the
 * index, which is then built again.
 */
export async function orWarn<T>(
  consequence: string,
  warnings: Set<string>,
  signal: AbortSignal | undefined,
  work: () => Promise<T>,
): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    signal?.throwIfAborted();
    if (isCorruption(error)) throw error;
    const remedy = error instanceof GermaneError ? ` ${error.remedy}` : '';
    warnings.add(`${consequence} ${messageOf(error)}${remedy}`);
    return undefined;
  }
}
