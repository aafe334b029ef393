import type { Clue, ClueSignal } from '@germane/search/internal';
import type { Finding } from '../finding.js';

/** A clue for the ranker, with what to tell the user if it ranks well. */
export type ExplainedClue = Clue & Omit<Finding, 'certainty'>;

export interface Spot {
  readonly file: { readonly path: string };
  readonly line: number;
}

/** The answers to one question. */
export function cluesAt(
  spots: readonly Spot[],
  signal: ClueSignal,
  explanation: Pick<Finding, 'kind' | 'reason' | 'cause'>,
): ExplainedClue[] {
  return spots.map(({ file: { path }, line }) => ({ path, line, signal, among: spots.length, ...explanation }));
}
