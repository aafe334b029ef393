import { GermaneError, type LineRange, type SourceFile, type Task } from '@germane/core';
import type { PassageHit, Recollection, StoredTurn } from '@germane/memory';
import { type Collection, ContextSource, type RequestFor } from '../context-source.js';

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

/** A source that reads the user's database. Where that cannot be used, all such sources share one warning. */
export abstract class KeptSource<T extends Task = Task> extends ContextSource<T> {
  protected abstract propose(request: RequestFor<T>): Promise<Collection>;

  async collect(request: RequestFor<T>): Promise<Collection> {
    try {
      return await this.propose(request);
    } catch (error) {
      if (!(error instanceof GermaneError)) throw error;
      request.warn(`${error.message} ${error.remedy}`);
      return { unavailable: 'the stored data cannot be read' };
    }
  }
}
