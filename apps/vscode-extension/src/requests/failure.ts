import { type Action, type Advice, messageOf } from '@germane/core';
import { remedyOf } from './editor-words.js';

export interface Failure {
  readonly message: string;
  readonly remedy: string;
  readonly action?: Action;
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Error && 'remedy' in error) {
    const advice = error as Advice;
    return { message: error.message, remedy: remedyOf(advice), action: advice.action };
  }
  return {
    message: `Something went wrong: ${messageOf(error)}`,
    remedy: 'The Germane output channel has the details.',
  };
}
