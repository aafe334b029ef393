import { setTimeout as sleep } from 'node:timers/promises';
import { GermaneError } from '@germane/core';
import { TransientFailure } from './failures.js';

const ATTEMPTS = 4;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 120_000;

/** Retries a transient failure, after `Retry-After` or with exponential backoff. It yields a notice before each wait. */
export async function* retrying<T>(attempt: () => Promise<T>, signal?: AbortSignal): AsyncGenerator<string, T> {
  for (let made = 1; ; made++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof TransientFailure) || made === ATTEMPTS) throw error;
      const waitMs = error.retryAfterMs ?? FIRST_WAIT_MS * 2 ** (made - 1);
      const seconds = Math.ceil(waitMs / 1000);
      if (waitMs > LONGEST_WAIT_MS)
        throw new GermaneError(error.code, error.message, `It asks for a wait of ${seconds} seconds.`);
      yield `${error.message} Trying again in ${seconds} s.`;
      await sleep(waitMs, undefined, { signal });
    }
  }
}
