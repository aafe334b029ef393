// The one place that decides whether an answer is complete. A gap is a sentence that says why it is not.
import type { FileDiff, Finish, Pack, Prompt, Usage } from '@germane/core';
import type { ReviewReply } from '@germane/models';
import { pathList, unreadFiles } from './unread-files.js';

export interface Reply {
  readonly text: string;
  readonly finish: Finish;
  /** The provider's own word for why the reply ended. */
  readonly reason?: string;
  readonly usage: Usage;
}

/** All that a model sent for one prompt, in one request or, with look-ups, in several. */
export interface Exchange extends Reply {
  /** With the receipt of any look-ups. */
  readonly pack: Pack;
  /** The text of the last reply, which follows every look-up. */
  readonly conclusion: string;
  /** Those of every request, since a cut in one would vanish in the sum of their counts. */
  readonly gaps: readonly string[];
}

/** One prompt of a review, with its reply. */
export interface ReviewedPart extends Exchange, ReviewReply {
  readonly diffs: readonly FileDiff[];
  /** The budget cut no line of `diffs`. */
  readonly isWhole: boolean;
}

/**
 * An endpoint that counts less than this share of a prompt's tokens has cut it: no tokenizer needs a quarter fewer than
 * o200k_base. An estimate is 1.35 times that count.
 */
const CUT_BELOW = { exact: 0.75, estimated: 0.55 };

export const STILL_LOOKING = 'The model asked for another look-up when none was left, so its answer is unfinished.';

/** Empty if the whole prompt arrived and the model itself ended the reply. */
export function replyGaps(prompt: Pick<Prompt, 'tokens' | 'exact'>, reply: Reply): string[] {
  const { promptTokens } = reply.usage;
  const gaps = reply.finish === 'stop' ? [] : [earlyEnd(reply)];
  if (promptTokens && promptTokens < prompt.tokens * CUT_BELOW[prompt.exact ? 'exact' : 'estimated']) {
    gaps.push(
      `The endpoint read ${promptTokens} tokens of about ${prompt.tokens}, so it probably cut the prompt. Give the server a larger context window, or set model.window to the one that it has.`,
    );
  }
  return gaps;
}

/**
 * Empty if every changed file was shown or is of a kind that cannot be, every prompt arrived whole, every reply ended
 * normally, and its findings were read. `unanswered` holds the diffs of the parts that got no reply.
 */
export function reviewGaps(
  changed: readonly FileDiff[],
  parts: readonly ReviewedPart[],
  unanswered: readonly FileDiff[],
): string[] {
  const gaps = unreadFiles(changed);
  if (unanswered.length > 0) gaps.push(`Not reviewed, or not wholly: ${pathList(unanswered)}.`);
  for (const part of parts) {
    const paths = pathList(part.diffs);
    const showsDiff = part.pack.sources.some(({ id, status }) => id === 'diff' && status === 'collected');
    if (!showsDiff || !part.isWhole) gaps.push(`The model was not shown the whole diff of ${paths}.`);
    gaps.push(...part.gaps);
    const doubt = part.claims ? part.doubt : 'has no list of findings, so only its text is shown';
    if (doubt) gaps.push(`The reply${parts.length > 1 ? ` for ${paths}` : ''} ${doubt}.`);
  }
  return [...new Set(gaps)];
}

function earlyEnd({ finish, reason }: Reply): string {
  if (finish === 'length')
    return "The reply was cut at the model's length limit. For an endpoint, the setting model.maxOutputTokens may raise it.";
  if (finish === 'filtered') return `The provider's content filter stopped the reply${reason ? ` (${reason})` : ''}.`;
  return reason
    ? `The endpoint ended the reply with "${reason}", which is not a normal end.`
    : 'The stream broke before the reply was finished.';
}
