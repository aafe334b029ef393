import type { Mask, SkippedFile } from './snapshot.js';

export interface FileDiff {
  /** The path after the change, or before it for a deleted file. */
  readonly path: string;
  /** Where a renamed or copied file came from. */
  readonly oldPath?: string;
  readonly change: 'added' | 'deleted' | 'modified' | 'renamed' | 'copied';
  readonly modes?: { readonly before: string; readonly after: string };
  /** Why the hunks are left out, completing the sentence "The file …": `is binary`, `may hold secrets`. */
  readonly withheld?: string;
  /** The kind of reason that `withheld` gives. `invisible` is a change that leaves the text alone, such as of line endings. */
  readonly withheldAs?: SkippedFile['skipped'] | 'conflict' | 'invisible';
  readonly hunks: readonly Hunk[];
  readonly masks: readonly Mask[];
}

export interface Hunk {
  readonly lines: readonly DiffLine[];
}

/** Each has an old and a new line number. On the side that lacks the line, it is the number of the line that follows. */
export interface DiffLine {
  readonly kind: 'context' | 'added' | 'removed';
  readonly text: string;
  readonly oldLine: number;
  readonly newLine: number;
}

/** Which change to review. */
export type ChangeSpec =
  | { readonly kind: 'uncommitted' }
  | { readonly kind: 'staged' }
  /** `REV` (that commit), `A..B` or `A...B`. */
  | { readonly kind: 'revisions'; readonly range: string }
  /** The work tree against its merge base with a branch. */
  | { readonly kind: 'branch'; readonly base: string }
  /** A unified diff as the user brings it. */
  | { readonly kind: 'patch'; readonly patch: string | Uint8Array };
