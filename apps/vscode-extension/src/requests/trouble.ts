import { type Advice, messageOf } from '@germane/core';
import { remedyOf } from './editor-words.js';

export interface Trouble {
  readonly message: string;
  readonly remedy: string;
}

export function troubleOf(error: unknown): Trouble {
  if (error instanceof Error && 'remedy' in error) return { message: error.message, remedy: remedyOf(error as Advice) };
  return {
    message: `Something went wrong: ${messageOf(error)}`,
    remedy: 'The Germane output channel has the details.',
  };
}

/** A notification makes a link of `[label](command:…)`, and a message may quote a file or a model. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}
