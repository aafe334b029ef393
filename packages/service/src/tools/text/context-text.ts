import { GermaneError, roleOf, wordsOf } from '@germane/core';
import type { SearchResult } from '@germane/engine';
import { groupsText, searchHits } from '../../hit-lines.js';
import { requestIn } from '../inputs.js';
import type { TextInput, ToolContext } from '../tool.js';
import { findText } from './find-text.js';
import { packText } from './pack-text.js';
import { readText } from './read-text.js';
import { numberOf } from './sent-lines.js';
import { type Block, joined, remark, type TextReply } from './text-reply.js';

type ContextInput = Omit<Parameters<typeof requestIn>[0], 'task'> & TextInput & { readonly task?: string };

const MAX_LEADS = 4;
const MAX_NAMES = 3;
/** The room for the lines that hold a task's names of code. */
const NAMES_TOKENS = 600;

/** What the agent names or seeks, and then what its task needs besides. So one call does the work of grep and several reads. */
export async function contextText(
  { task, read = [], find = [], in: path, ...options }: ContextInput,
  context: ToolContext,
): Promise<TextReply> {
  const { budget, log, attach } = options;
  const targets = [options.target ?? [], options.also ?? []].flat();
  if (!task && targets.length + read.length + find.length === 0)
    throw new GermaneError('usage', 'Nothing is asked for.', 'Give "task", "read" or "find".');
  const named = await readText(task ? read : [...targets, ...read], context);
  if (!task) return find.length > 0 ? findText(named, { find, path, budget }, context) : named;
  const needsPack = targets.length > 0 || log || attach || read.length + find.length === 0;
  if (!needsPack) return findText(named, { task, find, path, budget }, context);

  const sought = find.length > 0 ? { find, path } : { find: namesOfCodeIn(task), budget: NAMES_TOKENS };
  const first = sought.find.length > 0 ? await findText(named, sought, context) : named;
  const leads = targets.length === 0 ? await leadsFor(task, context) : [];
  const taken = groupsText([...first.blocks, ...leadBlocks(leads)]);
  const reply = joined([first, await packText(requestIn({ ...options, task }), context, { taken })]);
  return { ...reply, blocks: [...reply.blocks, ...leadBlocks(leads.filter((lead) => !shows(reply, lead)))] };
}

/** Words that are joined as no sentence joins them: a flag, the end of a dotted key, snake case or camel case. */
function namesOfCodeIn(task: string): string[] {
  const names = (task.match(/[\w.-]*\w/g) ?? []).flatMap((word) => {
    const last = word.slice(word.lastIndexOf('.') + 1);
    const isCode = /^--|_|[a-z][A-Z]/.test(last) || last !== word;
    return isCode && wordsOf(last).length > 1 ? last.replace(/^--/, '') : [];
  });
  return [...new Set(names)].slice(0, MAX_NAMES);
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
