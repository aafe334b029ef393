import { GermaneError, roleOf } from '@germane/core';
import type { SearchResult } from '@germane/engine';
import { groupsText, searchHits } from '../../hit-lines.js';
import { requestIn } from '../inputs.js';
import type { TextInput, ToolContext } from '../tool.js';
import { findTermsText, findText } from './find-text.js';
import { PAGE_TOKENS, packText } from './pack-text.js';
import { readText } from './read-text.js';
import { numberOf } from './sent-lines.js';
import { type Block, joined, remark, type TextReply } from './text-reply.js';

type ContextInput = Omit<Parameters<typeof requestIn>[0], 'task'> & TextInput & { readonly task?: string };

const MAX_LEADS = 4;

/** What the agent names, then what its task needs besides. So one call does the work of grep and several reads. */
export async function contextText(
  { task, read = [], find = [], in: within, ...options }: ContextInput,
  context: ToolContext,
): Promise<TextReply> {
  const targets = [options.target ?? [], options.also ?? []].flat();
  if (!task) {
    if (targets.length + read.length + find.length === 0)
      throw new GermaneError('usage', 'Nothing is asked for.', 'Give "task", "read" or "find".');
    return joined([await readText([...targets, ...read], context), await findText(find, within, context)]);
  }
  const named = joined([
    await readText(read, context),
    await (find.length > 0 ? findText(find, within, context) : findTermsText(task, context)),
  ]);
  const leads = targets.length === 0 ? await leadsFor(task, context) : [];
  const taken = groupsText([...named.blocks, ...leadBlocks(leads)]);
  // A large budget is for the code that the agent names, if it names any, and is then no wish for more.
  const budget =
    read.length + find.length > 0 && options.budget ? Math.min(options.budget, PAGE_TOKENS) : options.budget;
  const reply = joined([named, await packText(requestIn({ ...options, task, budget }), context, taken)]);
  return { ...reply, blocks: [...reply.blocks, ...leadBlocks(leads.filter((lead) => !shows(reply, lead)))] };
}

/** One page holds the code of few places, so the best results of a search get a line each. */
async function leadsFor(task: string, { engine, signal }: ToolContext): Promise<SearchResult[]> {
  const { results } = await engine.search({ query: task, signal });
  return results.filter(({ path }) => roleOf(path) === 'source').slice(0, MAX_LEADS);
}

function leadBlocks(leads: readonly SearchResult[]): Block[] {
  return leads.length > 0 ? [remark('## Other places that match'), ...searchHits(leads, {})] : [];
}

function shows({ blocks }: TextReply, { path, line }: SearchResult): boolean {
  return blocks.some(
    ({ codeOf, heading, lines }) => (codeOf ?? heading) === path && lines.some((shown) => numberOf(shown) === line),
  );
}
