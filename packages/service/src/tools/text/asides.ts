import { formatRange } from '@germane/core';
import { rangesIn } from './sent-lines.js';
import { type Block, remark } from './text-reply.js';

const ASIDE = '#### ';

/** A review's asides are tied to the diff only by a word. An agent can read on, so each costs it a line instead of an excerpt. */
export function withAsidesListed(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => {
    const ranges = rangesIn(block.lines).map(formatRange);
    if (!block.heading.startsWith(ASIDE) || block.codeOf === undefined || ranges.length === 0) return block;
    // A file with several excerpts gives a reason above each, and none in its heading.
    const [, first] = /^… (.*):$/.exec(block.lines[0] ?? '') ?? [];
    const reason = first ? ` (${first})` : block.heading.slice(ASIDE.length + block.codeOf.length);
    return remark(`See also ${block.codeOf}:${ranges.join(',')}${reason}`);
  });
}
