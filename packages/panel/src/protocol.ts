import type { Action, FileDiff, Finding, Pack, PolicyName, Task } from '@germane/core';

/** All that the page shows of one request. The host owns it, and the page only asks for changes. */
export interface RequestView {
  /** Stays the same through a recompute or a retry. A new id resets the page's tabs and folds. */
  readonly id: string;
  readonly task: Task;
  /** Such as `Uncommitted changes`, or the instruction or question. */
  readonly title: string;
  /** Such as `src/cart.ts:12-30`, or a review's mode. */
  readonly subtitle?: string;
  readonly phase: Phase;
  /** The model that answers, or that would. */
  readonly model?: string;
  /** One for each part of the request. Keep the old ones while a recompute is `gathering`. */
  readonly packs: readonly Pack[];
  /** The pack comes from the code graph alone, and one with the language server's answers will replace it. */
  readonly isPreliminary?: boolean;
  readonly choices: Choices;
  /** The model's Markdown so far. */
  readonly answer: string;
  /** The answer is that of an earlier attempt, and stays until another takes its place. */
  readonly isEarlierAnswer?: boolean;
  /** The conversation that led up to this request, the oldest first. */
  readonly earlier?: readonly Exchange[];
  readonly canFollowUp?: boolean;
  /** Absent until a review is done. */
  readonly findings?: readonly ShownFinding[];
  readonly diff?: readonly FileDiff[];
  /** Notices and warnings about the answer. A pack carries its own. */
  readonly notices?: readonly string[];
  /** The ISO time of an entry from the request log, which can be neither recomputed nor sent. */
  readonly loggedAt?: string;
}

export interface Exchange {
  readonly question: string;
  readonly answer: string;
}

/** Its `line` is that of the reviewed code. */
export interface ShownFinding extends Finding {
  /** Absent where the host does not follow the line, as in an entry of the log. */
  readonly now?: {
    /** Its position in the request's `findings`. */
    readonly index: number;
    readonly line: number;
    readonly hasChanged: boolean;
  };
}

export type Phase =
  /** `ready` has a prompt that has not been sent, as after a recompute. */
  | { readonly kind: 'gathering' | 'ready' | 'streaming' | 'done' | 'cancelled' }
  /** `missing` names the model that the user chose, if it is no longer there. */
  | { readonly kind: 'no-model'; readonly missing?: string }
  | { readonly kind: 'failed'; readonly message: string; readonly remedy?: string; readonly action?: Action };

/** What the user chose in the inspector, named as in `PackOptions`. What is absent follows the settings. */
export interface Choices {
  readonly without?: readonly string[];
  readonly budget?: number;
  readonly policy?: PolicyName;
}

export type Tab = 'answer' | 'context' | 'diff';

export type HostMessage =
  /** The whole state, and the reply to `ready`. Without a request, the page says how to start one. */
  | { readonly kind: 'show'; readonly request?: RequestView; readonly tab?: Tab }
  /** Replaces the fields that it names. Only `show` can remove one. */
  | { readonly kind: 'update'; readonly id: string; readonly changes: Partial<Omit<RequestView, 'id'>> }
  /** More of the answer. */
  | { readonly kind: 'text'; readonly id: string; readonly text: string };

/** Lines as the answer counts them. The host follows them to where they are now. */
export interface LinkedPlace {
  readonly path: string;
  readonly startLine?: number;
  readonly endLine?: number;
  /** They are counted as in the present prompt, which may be newer than the answer. */
  readonly inPrompt?: boolean;
}

/** Each message is about the request being shown. Paths and addresses may come from a model, so the host checks them. */
export type PageMessage =
  /** The page has loaded or reloaded, and needs the whole state. */
  | { readonly kind: 'ready' }
  | ({ readonly kind: 'open' } & LinkedPlace)
  /** Ask for a fix of the finding at this position in `findings`. */
  | { readonly kind: 'fix'; readonly index: number }
  | { readonly kind: 'follow-up'; readonly text: string }
  /** Build the prompt again with all of these choices, and do not send it. A later message replaces an earlier. */
  | { readonly kind: 'recompute'; readonly choices: Choices }
  | { readonly kind: 'copy'; readonly what: 'prompt' | 'code'; readonly text: string }
  /** Send the request with its present choices, for the first time or again. */
  | { readonly kind: 'send' }
  | { readonly kind: 'cancel' }
  | { readonly kind: 'choose-model' }
  | { readonly kind: 'set-api-key' }
  /** An http or https address, for the host to confirm. */
  | { readonly kind: 'open-link'; readonly url: string };

/** The request after a message. A host that keeps its own copy with this can always restore the page. */
export function viewAfter(request: RequestView | undefined, message: HostMessage): RequestView | undefined {
  if (message.kind === 'show') return message.request;
  if (request?.id !== message.id) return request;
  return message.kind === 'text'
    ? { ...request, answer: request.answer + message.text }
    : { ...request, ...message.changes };
}
