import { groupBy } from '@germane/core';
import type { Excerpt, Exploration, ExploreOptions } from '@germane/engine';
import type { ToolContext } from '../tool.js';
import { foundText } from './found-text.js';
import { PAGE_TOKENS, pageSize, sizeOf } from './pages.js';
import { rangesIn } from './sent-lines.js';
import { type Block, codeBlock, joined, type TextReply } from './text-reply.js';

/** The matches get this much room even after a full page. */
const MIN_TOKENS = 700;
/** A refit aims a little lower than it must, so that one is enough. */
const AIM = 0.97;

/** Follows `before` with the lines that hold some texts and the code around them, as far as its page has room. */
export async function findText(
  before: TextReply,
  { budget, ...options }: ExploreOptions & { readonly budget?: number },
  { engine, signal }: ToolContext,
): Promise<TextReply> {
  const page = await pageSize(budget);
  const left = page.most - sizeOf(before.blocks, page);
  const seen = before.blocks.flatMap(({ codeOf: path, lines }) =>
    path === undefined ? [] : rangesIn(lines).map((range) => ({ path, ...range })),
  );
  return engine.explore({ ...options, seen, signal }, async (fit) => {
    const least = Math.min(MIN_TOKENS, budget ?? MIN_TOKENS);
    const fitted = (room: number): TextReply => {
      const reply = replyOf(fit(Math.max(least, Math.floor(room))), options.path);
      const fitting = left / sizeOf(reply.blocks, page);
      return fitting >= 1 || room <= least ? reply : fitted(AIM * room * fitting);
    };
    return joined([before, fitted(((budget ?? PAGE_TOKENS) * left) / page.most)]);
  });
}

function replyOf(exploration: Exploration, path?: string): TextReply {
  const files = [...groupBy(exploration.excerpts, (one) => one.path).values()].map(fileBlock);
  return { blocks: [...files, ...foundText(exploration, path)], warnings: exploration.warnings };
}

function fileBlock(excerpts: readonly Excerpt[]): Block {
  const lines = excerpts.flatMap((excerpt) => [...codeBlock(excerpt).lines, ...(excerpt.isCut ? ['…'] : [])]);
  return { ...codeBlock(excerpts[0] as Excerpt), lines, landmarks: excerpts.flatMap(({ landmarks }) => landmarks) };
}
