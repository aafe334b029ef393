import type { ReviewOptions } from '@germane/engine';
import type { TextInput, ToolContext } from '../tool.js';
import { findText } from './find-text.js';
import { packText } from './pack-text.js';
import type { TextReply } from './text-reply.js';

/** A review's pack makes room for its diff and some related code, however small its budget. */
const LEAST_TOKENS = 600;

/** The diff and what it may have broken. With `find`, the rest of the budget goes to the code around those texts. */
export async function reviewText(
  { find = [], ...options }: ReviewOptions & TextInput,
  context: ToolContext,
): Promise<TextReply> {
  if (find.length === 0) return packText({ ...options, task: 'review' }, context);
  const { budget, description } = options;
  const review = await packText({ ...options, task: 'review', description: undefined, budget: LEAST_TOKENS }, context);
  return findText(review, { find, task: description, budget }, context);
}
