import type { Finding, Finish, Pack, Usage, Warned } from '@germane/core';
import type { Resumed } from '../memory/conversation-memory.js';
import type { AskOptions, EditOptions, ReviewOptions } from '../options.js';
import type { LookupOptions } from './toolbox.js';

export type AnswerRequest = LookupOptions &
  (
    | ({ readonly task: 'edit' } & EditOptions)
    | ({ readonly task: 'review' } & ReviewOptions)
    | ({ readonly task: 'ask' } & AskOptions & Resumed)
  );

export type AnswerEvent =
  /** This prompt is about to be sent. Parts count from 1. A part comes twice if the model found it too long. */
  | { readonly kind: 'pack'; readonly pack: Pack; readonly part: number; readonly parts: number }
  /** `text` is Markdown, without a review's findings. */
  | { readonly kind: 'text' | 'reasoning' | 'notice'; readonly text: string }
  | { readonly kind: 'done'; readonly answer: Answer };

export interface Answer extends Warned {
  readonly model: string;
  /** Without the model's reasoning, and without a review's findings. It includes what the model wrote between look-ups. */
  readonly text: string;
  /** For a review in parts, the first finish that was not `stop`, or `broken` if a later part got no reply. */
  readonly finish: Finish;
  /** Every prompt arrived whole and every reply ended normally. In a review, the whole change was shown and the findings read. */
  readonly complete: boolean;
  /** Why it is not complete. Each of these is among the warnings too. */
  readonly gaps: readonly string[];
  readonly usage: Usage;
  /** The prompts that were answered, each with its look-ups. */
  readonly packs: readonly Pack[];
  /** Only for a review. */
  readonly findings?: readonly Finding[];
}
