import type { Span, Warned } from '@germane/core';

export interface Exploration extends Warned {
  /** File by file, the likeliest file first. */
  readonly excerpts: readonly Excerpt[];
  readonly found: readonly Found[];
  /** The last file of each folder in which numbered files, such as migrations, hold a sought text. */
  readonly lastInSeries: readonly string[];
}

export interface Excerpt extends Span {
  /** A line of more than 200 characters is cut short. */
  readonly snippet: string;
  /** The lines that hold a sought text or name a definition. */
  readonly landmarks: readonly number[];
  /** It ends inside a function, or among the fields of a type. */
  readonly isCut: boolean;
}

export interface Found {
  readonly text: string;
  /** How many lines hold it. */
  readonly total: number;
  /** Those that are in no excerpt, and that the caller has not seen. Code comes first. */
  readonly unshown: readonly { readonly path: string; readonly line: number }[];
}

/** The budget is in tokens, for the excerpts with their paths and line numbers. */
export type FitExploration = (budget: number) => Exploration;
