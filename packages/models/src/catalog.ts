import type { ChatModel } from '@germane/core';

export interface ModelTraits extends Pick<ChatModel, 'window' | 'countsAsO200k'> {
  /** OpenAI serves it through the Responses API, and not through chat completions. */
  readonly takesOnlyResponses?: boolean;
  readonly canStream?: boolean;
}

interface Published {
  readonly context_window?: number;
  readonly max_input_tokens?: number;
  readonly supported_endpoints?: readonly string[];
  readonly supported_features?: readonly string[];
}

/** The smallest window of any Claude 3 or later model. */
const CLAUDE_WINDOW = 200_000;
const O200K = /^(gpt-(4o|4\.\d|[5-9])|chatgpt-|codex-|o\d)/;

/** What is published about a hosted model. An open model's window depends on its server, so it has no traits here. */
export async function traitsOf(id: string): Promise<ModelTraits> {
  const name = id.replace(/^(openai|anthropic)\//, '');
  if (name.startsWith('claude-')) return { window: CLAUDE_WINDOW };
  if (!/^(gpt-\d|chatgpt-|codex-|o\d)/.test(name)) return {};
  const models: Record<string, object | undefined> = await import('gpt-tokenizer/models');
  const published: Published = models[name] ?? {};
  const { context_window: window, max_input_tokens: input = Number.POSITIVE_INFINITY } = published;
  const endpoints = published.supported_endpoints ?? [];
  return {
    window: window && Math.min(window, input),
    countsAsO200k: O200K.test(name),
    // An id with a provider's prefix is a gateway's, and a gateway translates.
    takesOnlyResponses: name === id && endpoints.includes('responses') && !endpoints.includes('chat_completions'),
    canStream: published.supported_features?.includes('streaming'),
  };
}
