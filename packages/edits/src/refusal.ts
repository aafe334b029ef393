import { type Action, GermaneError } from '@germane/core';

export const BY_HAND = 'Make this change in an editor.';

/** `subject` is a path or an edit, and `reason` completes the sentence: "is read-only". */
export function refusal(subject: string, reason: string, remedy: string, action?: Action): GermaneError {
  return new GermaneError('edit-refused', `${subject} ${reason}, so nothing was changed.`, remedy, { action });
}
