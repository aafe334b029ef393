import type { LineRange, SourceFile } from '@germane/core';
import type { PassageHit, Recollection, StoredTurn } from '@germane/memory';

/** The user's pins, documents and conversations, as one request sees them. */
export interface StoredData {
  pins(): Promise<readonly PinnedCode[]>;
  hasKnowledge(): boolean;
  /** The passages of knowledge that match, the best first. */
  passages(query: string): Promise<readonly PassageHit[]>;
  /** The oldest first. */
  recentTurns(): readonly StoredTurn[];
  /** The older turns that match a question. */
  recall(question: string): readonly Recollection[];
}

/** @deprecated Use `StoredData`. */
export type Kept = StoredData;

/** A pin as it is now. `problem` completes the sentence "The file …". */
export type PinnedCode = { readonly id: number; readonly path: string } & (
  | { readonly file: SourceFile; readonly range?: LineRange }
  | { readonly problem: string }
);
