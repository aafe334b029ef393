import type { Advice } from '@germane/core';

export interface Check extends Advice {
  readonly id: string;
  /** `missing` limits what Germane can do, and `broken` stops it. */
  readonly status: 'ok' | 'missing' | 'broken';
  readonly detail: string;
}

export interface Diagnosis {
  readonly checks: readonly Check[];
  readonly warnings: readonly string[];
}
