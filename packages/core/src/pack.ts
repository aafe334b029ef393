import type { Detail } from './candidate.js';
import type { Place, ReachingTest } from './places.js';
import type { Warned } from './remedies.js';
import type { Lookups } from './tool-use.js';

export type Task = 'edit' | 'review' | 'ask';

export const INTENTS = ['edit', 'fix', 'explain', 'test', 'doc'] as const;
export type Intent = (typeof INTENTS)[number];

export const REVIEW_MODES = ['full', 'bugs', 'security', 'performance', 'style'] as const;
export type ReviewMode = (typeof REVIEW_MODES)[number];

export const SYMBOL_QUERIES = [
  'definition',
  'type',
  'references',
  'implementations',
  'callers',
  'callees',
  'path',
] as const;
export type SymbolQuery = (typeof SYMBOL_QUERIES)[number];

/** The ids of the engine's own context sources, so that a host can list them without loading the engine. */
export const SOURCE_IDS = [
  'selection',
  'diff',
  'metadata',
  'diagnostics',
  'types',
  'definitions',
  'overview',
  'flow',
  'references',
  'similar',
  'tests',
  'history',
  'dependencies',
  'instructions',
  'canvas',
  'attachments',
  'knowledge',
  'recent',
  'memories',
  'log',
  'browser',
] as const;

export const POLICIES = ['value', 'waterfall', 'shares'] as const;
export type PolicyName = (typeof POLICIES)[number];

export const FORMATS = ['markdown', 'xml'] as const;
export type PromptFormat = (typeof FORMATS)[number];

/** A prompt and its receipt. */
export interface Pack extends Warned {
  readonly prompt: Prompt;
  readonly items: readonly ReceiptItem[];
  readonly sources: readonly SourceReport[];
  /** Its entry in the request log, if it has one. */
  readonly logId?: number;
  /** For a review, what `check` finds. */
  readonly places?: readonly Place[];
  readonly tests?: readonly ReachingTest[];
  /** Set once the prompt has been sent with tools. */
  readonly lookups?: Lookups;
}

export interface Prompt {
  readonly messages: readonly Message[];
  /** The messages with their chat framing. Never more than `budget`. */
  readonly tokens: number;
  readonly budget: number;
  readonly tokenizer: string;
  readonly exact: boolean;
}

export interface Message {
  readonly role: 'system' | 'user';
  readonly content: string;
}

/** As one text, to paste into a chat or to send where there are no roles. */
export function promptText({ messages }: Pick<Prompt, 'messages'>): string {
  return messages.map(({ content }) => content).join('\n\n');
}

/** What became of one contiguous range of a candidate, or of its text. */
export interface ReceiptItem {
  readonly source: string;
  readonly path?: string;
  readonly startLine?: number;
  readonly endLine?: number;
  readonly detail: Detail;
  readonly status: 'included' | 'trimmed' | 'dropped';
  /** An estimate of what it adds to the prompt, or would have added. Lines that another item shows cost nothing. */
  readonly tokens: number;
  readonly reason: string;
}

export type SourceStatus = 'collected' | 'empty' | 'disabled' | 'timed-out' | 'unavailable';

export interface SourceOutcome {
  readonly id: string;
  readonly status: SourceStatus;
  /** Why it found nothing or could not look. */
  readonly reason?: string;
}

export interface SourceReport extends SourceOutcome {
  readonly tokens: number;
  readonly ms: number;
}
