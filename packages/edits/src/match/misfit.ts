import { type Action, GermaneError } from '@germane/core';
import { refusal } from '../refusal.js';
import { type Draft, gatedFor } from './draft.js';

/** Why an edit does not fit. The words may quote the reply, so they are masked before they are shown. */
export interface Misfit {
  /** Goes on from the edit's name. */
  readonly reason: string;
  readonly remedy: string;
  readonly action?: Action;
  /** The file does not have the edit's old lines at all. */
  readonly isAbsent?: boolean;
  readonly nearest?: readonly string[];
}

export const MORE_CONTEXT = 'Ask for the edit again, with more of the lines around it.';

export async function misfitError(subject: string, draft: Draft, misfit: Misfit): Promise<GermaneError> {
  const { message } = refusal(subject, await gatedFor(draft, misfit.reason), misfit.remedy);
  const nearest = misfit.nearest?.length
    ? ` The nearest lines are:\n${await gatedFor(draft, misfit.nearest.join('\n'))}`
    : '';
  return new GermaneError('edit-refused', message + nearest, misfit.remedy, { action: misfit.action });
}
