import { setMaxListeners } from 'node:events';
import { CancellationTokenSource, type Connection } from 'vscode-languageserver/node';
import type { Question, Questions } from '../protocol.js';
import { type Settled, unsettled, withToken } from '../wire.js';

/** Puts a question to the extension. */
export async function ask<Q extends Question>(
  connection: Connection,
  question: Q,
  input: Questions[Q]['input'],
  signal?: AbortSignal,
): Promise<Questions[Q]['output']> {
  // Each of the questions that are asked side by side listens for it.
  if (signal) setMaxListeners(0, signal);
  return unsettled(
    await withToken(new CancellationTokenSource(), signal, (token) =>
      connection.sendRequest<Settled<Questions[Q]['output']>>(question, input, token),
    ),
  );
}
