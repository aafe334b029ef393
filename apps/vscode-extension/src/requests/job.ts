import type { ChangeSpec, Intent, LineRange, ReviewMode } from '@germane/core';
import type { Exchange } from '@germane/panel/protocol';
import type { Plain } from '@germane/service/internal/protocol';
import type { Fingerprint } from '../places/fingerprint.js';

/** What the user asked for, as plain data from which the request can be made again, even in another window. */
export type Job = EditJob | ReviewJob | AskJob;

export interface EditJob {
  readonly task: 'edit';
  readonly intent: Intent;
  readonly instruction: string;
  /** The first instruction as the user typed it, to offer again if nothing comes of it. */
  readonly typed?: string;
  readonly file: string;
  /** The file when the lines were selected. */
  readonly fingerprint: Fingerprint;
  readonly lines: LineRange;
  /** Nothing was selected, so the line stands for its symbol. */
  readonly isCursor: boolean;
  /** The instructions and replies that this one follows up. */
  readonly earlier?: readonly Exchange[];
  /** The places, as `path:line`, where the user rejected an edit of the last reply. */
  readonly rejected?: readonly string[];
  /** The user accepted some of its edits, which may have replaced the selected lines. */
  readonly isPartlyApplied?: boolean;
}

export interface ReviewJob {
  readonly task: 'review';
  readonly title: string;
  readonly change: Plain<ChangeSpec>;
  readonly mode: ReviewMode;
}

export interface AskJob {
  readonly task: 'ask';
  readonly question: string;
  readonly conversation: string;
  readonly earlier: readonly Exchange[];
}
