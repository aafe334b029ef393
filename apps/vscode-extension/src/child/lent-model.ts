import { randomUUID } from 'node:crypto';
import { PassThrough } from 'node:stream';
import type { ChatModel, ReplyPart } from '@germane/core';
import { type Connection, ProgressType } from 'vscode-languageserver/node';
import { ask } from './ask.js';

const PARTS = new ProgressType<ReplyPart>();

/** The model that the extension lent with a call. */
export function lentModel(connection: Connection, call: string, about: Pick<ChatModel, 'id' | 'window'>): ChatModel {
  return {
    ...about,
    countTokens: (messages, signal) => ask(connection, 'germane/countTokens', { call, messages }, signal),

    async *stream(messages, signal) {
      const [token, parts, left] = [randomUUID(), new PassThrough({ objectMode: true }), new AbortController()];
      const listening = connection.onProgress(PARTS, token, (part) => void parts.write(part));
      const until = AbortSignal.any([left.signal, ...(signal ? [signal] : [])]);
      const asked = ask(connection, 'germane/stream', { call, token, messages }, until);
      const end = (): void => void parts.end();
      until.addEventListener('abort', end);
      asked.then(end, end);
      try {
        yield* parts;
        signal?.throwIfAborted();
        await asked;
      } finally {
        listening.dispose();
        left.abort();
      }
    },
  };
}
