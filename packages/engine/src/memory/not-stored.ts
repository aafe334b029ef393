import { GermaneError } from '@germane/core';

/** The error for a pin, document or log entry that does not exist. */
export function notStored(message: string, remedy: string): GermaneError {
  return new GermaneError('not-found', message, remedy, { action: 'view-stored' });
}
