import { type Message, sumOf } from '@germane/core';

export interface Tokenizer {
  readonly name: string;
  count(text: string): number;
}

/** OpenAI's chat format wraps each message in three tokens and a role, and opens the reply with three more. */
const TOKENS_PER_MESSAGE = 4;
const TOKENS_PER_REPLY = 3;

/** Loads o200k_base. Text that spells a special token, such as `<|endoftext|>`, counts as plain text. */
export async function loadTokenizer(): Promise<Tokenizer> {
  const { cachingCounter } = await import('./o200k/count.js');
  return { name: 'o200k_base', count: cachingCounter() };
}

export function countMessages(tokenizer: Tokenizer, messages: readonly Message[]): number {
  return TOKENS_PER_REPLY + sumOf(messages, ({ content }) => TOKENS_PER_MESSAGE + tokenizer.count(content));
}
