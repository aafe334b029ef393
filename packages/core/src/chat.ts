import type { Message } from './pack.js';
import type { ToolTurn, ToolUse } from './tool-use.js';

/** A language model: an endpoint's, or one that a host such as an editor provides. */
export interface ChatModel {
  readonly id: string;
  /** The tokens that a prompt and its reply may hold together, where that is known. */
  readonly window?: number;
  /** Its tokenizer is o200k_base, so that Germane's own count is exact. */
  readonly countsAsO200k?: boolean;
  /** Its `stream` takes tools. */
  readonly callsTools?: boolean;
  /** Counts with the model's own tokenizer. Present only where that is cheap. */
  countTokens?(messages: readonly Message[], signal?: AbortSignal): Promise<number>;
  /**
   * Ends with an `end` part. It rejects with a `GermaneError`: `context-too-long` has the prompt shrunk once and sent
   * again, and `model-unavailable` or `model-failed` ends the request. `tools-refused` has it sent without tools.
   */
  stream(messages: readonly Message[], signal?: AbortSignal, toolUse?: ToolUse): AsyncIterable<ReplyPart>;
}

export type ReplyPart =
  | { readonly kind: 'text' | 'reasoning'; readonly text: string }
  /** Something that the user should know while they wait. */
  | { readonly kind: 'notice'; readonly text: string }
  /** `reason` is the provider's own word for why the reply ended. `turn` is set if it called tools. */
  | {
      readonly kind: 'end';
      readonly finish: Finish;
      readonly reason?: string;
      readonly usage?: Usage;
      readonly turn?: ToolTurn;
    };

/** `length`: the reply was cut at the model's limit. `broken`: it ended early for another reason, or none was given. */
export type Finish = 'stop' | 'length' | 'filtered' | 'broken';

/** Tokens, as the model's provider counted them. */
export interface Usage {
  readonly promptTokens?: number;
  readonly replyTokens?: number;
}

/** The worst first. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** One thing that a review found. */
export interface Finding {
  readonly file?: string;
  readonly line?: number;
  readonly severity: Severity;
  readonly title: string;
  readonly reason: string;
  readonly suggestedFix?: string;
  /** Whether the file and the line exist in the code that was reviewed. */
  readonly anchored: boolean;
}
