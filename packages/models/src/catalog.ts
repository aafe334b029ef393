import type { ChatModel } from '@germane/core';

export type ModelTraits = Pick<ChatModel, 'window' | 'countsAsO200k'>;

interface Published {
  readonly context_window?: number;
  readonly max_input_tokens?: number;
}

/** The least that any Claude 3 or later model has. */
const CLAUDE_WINDOW = 200_000;
const O200K = /^(gpt-(4o|4\.\d|[5-9])|chatgpt-|o\d)/;

/** What is published about a hosted model. An open model has the window that its server gives it, so nothing is known. */
export async function traitsOf(id: string): Promise<ModelTraits> {
  const name = id.replace(/^(openai|anthropic)\//, '');
  if (name.startsWith('claude-')) return { window: CLAUDE_WINDOW };
  if (!/^(gpt-\d|chatgpt-|o\d)/.test(name)) return {};
  const models: Record<string, object | undefined> = await import('gpt-tokenizer/models');
  const { context_window: window, max_input_tokens: input = Number.POSITIVE_INFINITY }: Published = models[name] ?? {};
  return { window: window && Math.min(window, input), countsAsO200k: O200K.test(name) };
}
