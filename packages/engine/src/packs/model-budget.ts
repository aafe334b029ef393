import {
  type Candidate,
  type ChatModel,
  GermaneError,
  type Layout,
  type Message,
  memoizeWeakly,
  type Prompt,
} from '@germane/core';
import { countMessages, type Fit, type FitOptions, fitToBudget } from '@germane/token-budgeter';

/** What a budget needs to know of a model. */
export type ModelLimits = Omit<ChatModel, 'stream'>;

export type FittedPrompt = Fit & { readonly prompt: Prompt };

export interface Fitting extends Omit<FitOptions, 'measure'> {
  readonly model?: ModelLimits;
  readonly render: (layout: Layout) => Message[];
  readonly signal?: AbortSignal;
}

/** The share of a model's window that a prompt takes by default, and at most. The rest is for the reply. */
const SHARE = { usual: 0.6, most: 0.9 };
const ASSUMED_WINDOW = 32_768;
/** How many more tokens than o200k_base an unknown tokenizer is assumed to produce. SmolLM2's makes 35% more. */
const MARGIN = 1.35;
const RECOUNTS = 4;

/** Lowers a budget to fit the model's window. A budget that the user gave is lowered only if the window is known. */
export function withinWindow(
  budget: FitOptions['budget'],
  model?: ModelLimits,
): { budget: FitOptions['budget']; warning?: string } {
  if (!model) return { budget };
  const { id, window } = model;
  if (typeof budget !== 'number')
    return { budget: atMost(budget, Math.floor((window ?? ASSUMED_WINDOW) * SHARE.usual)) };
  const most = window === undefined ? budget : Math.floor(window * SHARE.most);
  if (budget <= most) return { budget };
  return {
    budget: most,
    warning: `The budget is lowered to ${most}, since ${id} holds ${window} tokens with its reply.`,
  };
}

export function atMost(budget: FitOptions['budget'], most = Number.POSITIVE_INFINITY): FitOptions['budget'] {
  return typeof budget === 'number' ? Math.min(budget, most) : { ...budget, most: Math.min(budget.most, most) };
}

/** What a count in o200k_base is multiplied by, where the model's own count is not at hand. */
export function estimateScale({ countsAsO200k }: ModelLimits): number {
  return countsAsO200k ? 1 : MARGIN;
}

/** Fits by the model's own count where there is one, and otherwise by an estimate that errs on the high side. */
export async function fitForModel(candidates: readonly Candidate[], fitting: Fitting): Promise<FittedPrompt> {
  const { model, signal } = fitting;
  const isExact = !model || model.countsAsO200k === true;
  if (isExact || !model.countTokens) return fitScaled(candidates, fitting, isExact ? 1 : MARGIN, isExact);

  let scale = 1;
  for (let round = 1; round <= RECOUNTS; round++) {
    const fit = fitScaled(candidates, fitting, scale, true);
    const tokens = await model.countTokens(fit.prompt.messages, signal);
    if (tokens <= fit.budget) return { ...fit, prompt: { ...fit.prompt, tokens, tokenizer: model.id } };
    scale *= (tokens / fit.tokens) * (1 + 0.01 * round ** 2);
  }
  throw new GermaneError(
    'budget-too-small',
    `No prompt fits the budget as ${model.id} counts.`,
    'Give a larger budget.',
  );
}

function fitScaled(candidates: readonly Candidate[], fitting: Fitting, scale: number, exact: boolean): FittedPrompt {
  const { tokenizer: plain } = fitting;
  const render = memoizeWeakly(fitting.render);
  const tokenizer = { name: plain.name, count: (text: string): number => plain.count(text) * scale };
  const measure = (layout: Layout): number => Math.ceil(countMessages(tokenizer, render(layout)));
  const fit = fitToBudget(candidates, { ...fitting, tokenizer, measure });
  const { layout, tokens, budget } = fit;
  return {
    ...fit,
    items: scale === 1 ? fit.items : fit.items.map((item) => ({ ...item, tokens: Math.round(item.tokens) })),
    prompt: { messages: render(layout), tokens, budget, tokenizer: plain.name, exact },
  };
}
