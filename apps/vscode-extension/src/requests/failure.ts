import { type Advice, messageOf } from '@germane/core';
import { remedyOf } from './editor-words.js';

export interface Failure {
  readonly message: string;
  readonly remedy: string;
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Error && 'remedy' in error) return { message: error.message, remedy: remedyOf(error as Advice) };
  return {
    message: `Something went wrong: ${messageOf(error)}`,
    remedy: 'The Germane output channel has the details.',
  };
}

/** A notification turns `[label](command:…)` into a link, which must not happen to text from a file or a model. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}
