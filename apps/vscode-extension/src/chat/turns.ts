import { GermaneError } from '@germane/core';
import type { Caller } from '@germane/service/internal/protocol';
import type { Run } from '../requests/run.js';

/** A question and its answer. */
export const TURNS_PER_EXCHANGE = 2;

export const CHAT_PREFIX = 'chat-';

interface Position {
  readonly conversation: string;
  readonly earlierTurns?: number;
}

/** An answer replaces all later turns of its conversation, so only the last question may be sent again. */
export async function refuseIfContinued(run: Run, { conversation, earlierTurns = Infinity }: Position): Promise<void> {
  const most = earlierTurns + (run.finished ? TURNS_PER_EXCHANGE : 0);
  if ((await turnsIn(run.engine, conversation)) > most)
    throw new GermaneError('usage', 'The conversation has gone on since this question.', 'Ask it again at the end.');
}

/**
 * The chat whose first question this repeats. VS Code gives a retried first question no history, so it is known by
 * being the last thing that was asked, in a chat that has nothing else.
 */
export async function retriedChat(engine: Caller, question: string): Promise<string | undefined> {
  const [asked] = await engine.call('memory.list', { limit: TURNS_PER_EXCHANGE });
  if (asked?.text !== question.trim() || !asked.conversation.startsWith(CHAT_PREFIX)) return undefined;
  return (await turnsIn(engine, asked.conversation)) === TURNS_PER_EXCHANGE ? asked.conversation : undefined;
}

async function turnsIn(engine: Caller, conversation: string): Promise<number> {
  return (await engine.call('memory.conversations', undefined)).find(({ name }) => name === conversation)?.turns ?? 0;
}
