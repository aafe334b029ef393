import type { ReviewOptions } from '@germane/engine';
import type { TextInput, ToolContext } from '../tool.js';
import { findText } from './find-text.js';
import { packText } from './pack-text.js';
import { PAGE_TOKENS } from './pages.js';
import { joined, remark, type TextReply } from './text-reply.js';

/** The share of a page for what the diff may have broken, where the agent also has texts to find. */
const RELATED_SHARE = 0.25;

/** The diff and what it may have broken. With `find`, the rest of the page goes to the code around those texts. */
export async function reviewText(
  { find = [], ...options }: ReviewOptions & TextInput,
  context: ToolContext,
): Promise<TextReply> {
  if (find.length === 0) return packText({ ...options, task: 'review' }, context);
  const { budget, description: task, change } = options;
  const related = Math.floor(RELATED_SHARE * (budget ?? PAGE_TOKENS));
  const request = { ...options, task: 'review', description: undefined, budget: related } as const;
  const review = await packText(request, context, { related });
  const heading = { blocks: [remark('## Found in the work tree')], warnings: [] };
  // The lines of a commit or a patch have other text and numbers than those of the work tree.
  return findText(joined([review, heading]), { find, task, budget, ...(change && { seen: [] }) }, context);
}
