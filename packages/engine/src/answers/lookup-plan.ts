import { type ChatModel, GermaneError } from '@germane/core';
import { MAX_LOOKUPS, type Settings } from '@germane/core/settings';
import { loadTokenizer } from '@germane/token-budgeter';
import { estimateScale, withinWindow } from '../packs/model-budget.js';
import type { AnswerRequest } from './answer.js';
import type { Toolbox } from './toolbox.js';

/** How one budget is divided between a prompt and its look-ups. All sizes are in the model's tokens. */
export interface LookupPlan {
  readonly toolbox: Toolbox;
  readonly rounds: number;
  /** The most that any request may hold. */
  readonly budget: number;
  readonly toolTokens: number;
  /** The most that the prompt may take. */
  readonly ceiling: number;
  /** The model's tokens for each one of o200k_base. */
  readonly scale: number;
  count(text: string): number;
  /** Something that the model must know of every result. */
  readonly caveat?: string;
}

/** The prompt's share of what the list of tools leaves. */
const PROMPT_SHARE = 0.6;
/** In fewer tokens, neither a prompt nor a result would say much. */
const LEAST_ROOM = 1500;
const WORK_TREE = 'Look-ups read the work tree, which may differ from the code under review.';

/** Undefined where no look-ups are wanted. Where they are wanted and cannot be had, `obstacle` says why. */
export async function planLookups(
  request: AnswerRequest,
  model: ChatModel,
  settings: Settings,
): Promise<LookupPlan | { readonly obstacle: string } | undefined> {
  const { toolbox, lookups: rounds = toolbox ? settings['model.lookups'] : 0 } = request;
  if (!Number.isInteger(rounds) || rounds < 0 || rounds > MAX_LOOKUPS)
    throw new GermaneError('usage', `${rounds} rounds of look-ups cannot be made.`, `Give 0 to ${MAX_LOOKUPS}.`);
  if (rounds === 0) return undefined;
  if (!toolbox) throw new GermaneError('usage', 'Look-ups need tools.', 'Give a toolbox with the request.');
  if (!model.callsTools) return { obstacle: `${model.id} cannot call tools.` };

  const [tokenizer, scale] = [await loadTokenizer(), estimateScale(model)];
  const count = (text: string): number => Math.ceil(tokenizer.count(text) * scale);
  const allowed = withinWindow(request.budget ?? { extra: 0, most: settings['context.maxTokens'] }, model).budget;
  const budget = typeof allowed === 'number' ? allowed : allowed.most;
  const toolTokens = count(JSON.stringify(toolbox.tools));
  if (budget - toolTokens < LEAST_ROOM)
    return { obstacle: `Look-ups need a budget of ${toolTokens + LEAST_ROOM} tokens, and this one is ${budget}.` };
  const ceiling = Math.floor((budget - toolTokens) * PROMPT_SHARE);
  const mayDiffer = request.task === 'review' && request.change && request.change.kind !== 'uncommitted';
  return { toolbox, rounds, budget, toolTokens, ceiling, scale, count, caveat: mayDiffer ? WORK_TREE : undefined };
}
