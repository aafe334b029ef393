export interface Check {
  readonly id: string;
  /** `missing` limits what Germane can do, and `broken` stops it. */
  readonly status: 'ok' | 'missing' | 'broken';
  readonly detail: string;
  readonly remedy?: string;
}

export interface Diagnosis {
  readonly checks: readonly Check[];
  readonly warnings: readonly string[];
}
