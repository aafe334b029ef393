import { type Pack, promptText, sumOf } from '@germane/core';
import type { AnswerRequest, Gathered, Outline } from '@germane/engine';
import { loadTokenizer } from '@germane/token-budgeter';
import { groupsText } from '../../hit-lines.js';
import { gatherForAgent } from '../replies.js';
import type { ToolContext } from '../tool.js';
import { withAsidesListed } from './asides.js';
import { PAGE_TOKENS } from './pages.js';
import { type Block, remark, type TextReply } from './text-reply.js';

const PAGE_CHARACTERS = 7500;
/** What a diff or an attachment that fills pages is given beside it. */
const RELATED_TOKENS = 1200;
/** A pack that shares its page gets at least this. */
const MIN_TOKENS = 600;
const ALL_TOKENS = 1_000_000;
/** The share of a budget that the code may take. Warnings and a page's closing lines need the rest. */
const CODE_SHARE = 0.9;

/** `taken` is the other text on the pack's page, and `related` the least room for code beside a diff. */
export function packText(
  request: AnswerRequest,
  context: ToolContext,
  { taken = '', related = RELATED_TOKENS } = {},
): Promise<TextReply> {
  // An agent's client gives it the project's instructions already.
  const without = request.without ?? ['instructions'];
  return gatherForAgent({ ...request, without }, context, async (gathered) => {
    const replyOf = (pack: Pack): TextReply => {
      const blocks = blocksOf(pack);
      // The last section repeats the agent's own words, except in a review.
      const end = request.task === 'review' ? -1 : blocks.findLastIndex(({ heading }) => heading.startsWith('## '));
      return { blocks: withAsidesListed(end < 0 ? blocks : blocks.slice(0, end)), warnings: pack.warnings };
    };
    const { count } = await loadTokenizer();
    const whole = roomIn(request.budget);
    const left = Math.max(Math.min(MIN_TOKENS, whole), whole - count(taken));
    const room = await roomFor(request, gathered, left, related);
    const pack = await gathered.fit(room);
    // A page is measured in characters. Cutting at its end would lose the last file, where a refit loses the weakest code.
    const fitting = (PAGE_CHARACTERS - taken.length) / groupsText(replyOf(pack).blocks).length;
    const refit = Math.floor(pack.prompt.tokens * fitting);
    const overflows = request.budget === undefined && room <= PAGE_TOKENS && fitting < 1 && refit >= MIN_TOKENS;
    return replyOf(gathered.record(overflows ? await gathered.fit(refit) : pack));
  });
}

export async function outlineText(
  { path, budget }: { path?: string; budget?: number },
  { engine, signal }: ToolContext,
): Promise<TextReply> {
  const outline = await engine.outline({ path, budget: roomIn(budget), signal });
  return { blocks: [...filesOf(outline), ...omissions(outline)], warnings: outline.warnings };
}

function filesOf({ text }: Outline): Block[] {
  return text.split('\n\n').map((file) => {
    const [heading = '', ...lines] = file.split('\n');
    return { heading, lines, codeOf: heading };
  });
}

function omissions({ omitted }: Outline): Block[] {
  return omitted > 0 ? [remark(`${omitted} more definitions did not fit. Name a file or raise the budget.`)] : [];
}

function roomIn(budget: number | undefined): number {
  return budget === undefined ? PAGE_TOKENS : Math.floor(budget * CODE_SHARE);
}

/** One page, unless a diff or an attachment needs more. Those are never cut. */
async function roomFor(
  { task, attach }: AnswerRequest,
  { fit }: Gathered,
  room: number,
  related: number,
): Promise<number> {
  if (task !== 'review' && !attach?.length) return room;
  const { sources } = await fit(ALL_TOKENS);
  const given = sumOf(sources, ({ id, tokens }) => (id === 'diff' || id === 'attachments' ? tokens : 0));
  return Math.max(room, Math.ceil(given / CODE_SHARE) + Math.max(MIN_TOKENS, related));
}

/** Splits a prompt's Markdown at its headings. Numbered lines cannot pass for a heading, so they lose their fence. */
function blocksOf({ prompt, items }: Pack): Block[] {
  const paths = [...new Set(items.flatMap(({ path }) => path ?? []))].sort((a, b) => b.length - a.length);
  const blocks: (Block & { lines: string[] })[] = [];
  let fence: { marks: string; holdsCode: boolean } | undefined;
  for (const line of promptText(prompt).split('\n')) {
    const block = blocks.at(-1);
    const [, marks, language] = /^(`{3,})(.*)$/.exec(line) ?? [];
    if (!block || (!fence && /^#{2,} /.test(line))) {
      const title = line.replace(/^#+ /, '');
      blocks.push({ heading: line, lines: [], codeOf: paths.find((path) => title.startsWith(path)) });
    } else if (marks && (!fence || line === fence.marks)) {
      const holdsCode = fence?.holdsCode ?? language !== '';
      if (!holdsCode) block.lines.push(line);
      fence = fence ? undefined : { marks, holdsCode };
    } else if (fence || line !== '') block.lines.push(line);
  }
  return blocks;
}
