import type { Certainty, Place } from '@germane/core';

/** A place, before its symbol and its code are looked up. */
export type Finding = Omit<Place, 'symbol' | 'code'>;

export function certaintyOf(isProven: boolean): Certainty {
  return isProven ? 'breaks' : 'check';
}
