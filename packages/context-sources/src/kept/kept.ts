import type { LineRange, SourceFile } from '@germane/core';
import type { PassageHit, Recollection, StoredTurn } from '@germane/memory';

/** What the user keeps, as one request sees it. */
export interface Kept {
  pins(): Promise<readonly PinnedCode[]>;
  hasKnowledge(): boolean;
  /** The passages of knowledge that match, the best first. */
  passages(query: string): Promise<readonly PassageHit[]>;
  /** The oldest first. */
  recentTurns(): readonly StoredTurn[];
  /** Never a recent turn. */
  recall(question: string): readonly Recollection[];
}

/** A pin as it is now. `problem` completes the sentence "The file …". */
export type PinnedCode = { readonly id: number; readonly path: string } & (
  | { readonly file: SourceFile; readonly range?: LineRange }
  | { readonly problem: string }
);
