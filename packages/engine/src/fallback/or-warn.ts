import { GermaneError, messageOf, type Warning } from '@germane/core';
import { isCorruption } from '@germane/sqlite';

export const WITHOUT_MEANING = 'Search by meaning is unavailable, and keywords answer instead.';
export const WITHOUT_TEAM = 'This machine goes on alone.';

/** Runs work that an answer can do without. Resolves to no warning if it succeeds, and to one if it fails. */
export function orWarn(
  consequence: string,
  signal: AbortSignal | undefined,
  work: () => Promise<unknown>,
): Promise<Warning[]> {
  return work().then(
    () => [],
    (error: unknown) => [asWarning(consequence, error, signal)],
  );
}

/** Rethrows a cancellation, and damage to the index, which is then built again. */
export function asWarning(consequence: string, error: unknown, signal?: AbortSignal): Warning {
  signal?.throwIfAborted();
  if (isCorruption(error)) throw error;
  const message = `${consequence} ${messageOf(error)}`;
  return error instanceof GermaneError ? { message, remedy: error.remedy, action: error.action } : message;
}
