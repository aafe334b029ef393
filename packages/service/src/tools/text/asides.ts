import { formatRange, lineRange } from '@germane/core';
import { numberOf } from './sent-lines.js';
import { type Block, remark } from './text-reply.js';

const ASIDE = '#### ';

/** A review's asides are tied to the diff only by a word. An agent can read on, so each costs it a line instead of an excerpt. */
export function withAsidesListed(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => {
    const numbers = block.lines.flatMap((line) => numberOf(line) ?? []);
    if (!block.heading.startsWith(ASIDE) || block.codeOf === undefined || numbers.length === 0) return block;
    const starts = numbers.filter((number, i) => numbers[i - 1] !== number - 1);
    const ends = numbers.filter((number, i) => numbers[i + 1] !== number + 1);
    const ranges = starts.map((start, i) => formatRange(lineRange(start, ends[i])));
    // A file with several excerpts gives a reason above each, and none in its heading.
    const [, first] = /^… (.*):$/.exec(block.lines[0] ?? '') ?? [];
    const reason = first ? ` (${first})` : block.heading.slice(ASIDE.length + block.codeOf.length);
    return remark(`See also ${block.codeOf}:${ranges.join(',')}${reason}`);
  });
}
