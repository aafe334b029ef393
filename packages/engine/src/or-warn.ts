import { GermaneError, messageOf } from '@germane/core';

export const WITHOUT_MEANING = 'Search by meaning is unavailable, and keywords answer instead.';

/** For work that an answer can do without. A failure becomes a warning, and only a cancellation is thrown. */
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
    const remedy = error instanceof GermaneError ? ` ${error.remedy}` : '';
    warnings.add(`${consequence} ${messageOf(error)}${remedy}`);
    return undefined;
  }
}
