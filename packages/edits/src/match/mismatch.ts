import { type Action, GermaneError } from '@germane/core';
import { refusal } from '../refusal.js';
import { type Draft, gatedFor } from './draft.js';

/** Why an edit does not fit. The words may quote the reply, so they are masked before they are shown. */
export interface Mismatch {
  /** Completes a sentence that starts with the edit's name. */
  readonly reason: string;
  readonly remedy: string;
  readonly action?: Action;
  /** The file does not have the edit's old lines at all. */
  readonly isAbsent?: boolean;
  readonly nearest?: readonly string[];
}

export const MORE_CONTEXT = 'Ask for the edit again, with more of the lines around it.';

export async function mismatchError(subject: string, draft: Draft, mismatch: Mismatch): Promise<GermaneError> {
  const { message } = refusal(subject, await gatedFor(draft, mismatch.reason), mismatch.remedy);
  const nearest = mismatch.nearest?.length
    ? ` The nearest lines are:\n${await gatedFor(draft, mismatch.nearest.join('\n'))}`
    : '';
  return new GermaneError('edit-refused', message + nearest, mismatch.remedy, { action: mismatch.action });
}
