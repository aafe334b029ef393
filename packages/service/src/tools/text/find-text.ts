import { groupBy } from '@germane/core';
import type { Excerpt, Exploration, ExploreOptions } from '@germane/engine';
import type { ToolContext } from '../tool.js';
import { foundText } from './found-text.js';
import { PAGE_TOKENS, pageSize, pagesOf, sizeOf } from './pages.js';
import { rangesIn } from './sent-lines.js';
import { type Block, codeBlock, joined, type TextReply } from './text-reply.js';

/** With less of a page left than this, the matches get the next page too. */
const MIN_SHARE = 0.05;
/** A refit aims a little lower than it must, so that one is usually enough. */
const AIM = 0.97;

/**
 * Follows `before` with the lines that hold some texts and the code around them, as far as its last page has room.
 * Unless `seen` is given, the code in `before` is taken to be the work tree's.
 */
export async function findText(
  before: TextReply,
  { budget, ...options }: ExploreOptions & { readonly budget?: number },
  { engine, signal }: ToolContext,
): Promise<TextReply> {
  const page = await pageSize(budget);
  const free = page.most - sizeOf(pagesOf(before.blocks, page).at(-1) ?? [], page);
  const left = free < MIN_SHARE * page.most ? page.most : free;
  const seen = before.blocks.flatMap(({ codeOf: path, lines }) =>
    path === undefined ? [] : rangesIn(lines).map((range) => ({ path, ...range })),
  );
  return engine.explore({ seen, ...options, signal }, async (fit) => {
    const fitted = (tokens: number): TextReply => {
      const reply = replyOf(fit(Math.ceil(tokens)), options.path);
      const fitting = left / sizeOf(reply.blocks, page);
      return fitting >= 1 || tokens <= 1 ? reply : fitted(AIM * tokens * fitting);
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
