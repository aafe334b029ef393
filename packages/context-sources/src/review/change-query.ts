import { ChangeCheck } from '@germane/check/internal';
import type { ChangeQuery } from '@germane/search';
import type { ReviewRequest } from '../context-source.js';

export async function changeQuery(request: ReviewRequest): Promise<ChangeQuery> {
  return (await checkOf(request)).queryFor(request.change.files);
}

/** The check of the whole change, which all its parts and sources share. */
export function checkOf({ code, change }: ReviewRequest): Promise<ChangeCheck> {
  return ChangeCheck.of(code.internals.view, change.whole ?? change.files, change.history);
}
