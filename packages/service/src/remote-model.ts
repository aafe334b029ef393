// Lets the engine use a chat model that only the client can reach, such as one of VS Code's.
import { PassThrough } from 'node:stream';
import type { ChatModel, Message, ReplyPart } from '@germane/core';
import { type Connection, onRequest, sendRequest } from './rpc.js';

export interface RemoteModel extends Pick<ChatModel, 'id' | 'window' | 'countsAsO200k'> {
  /** The name by which the server asks the client for it. */
  readonly key: string;
  readonly canCount: boolean;
}

interface ModelRequest {
  readonly key: string;
  readonly messages: readonly Message[];
}

const COUNT_TOKENS = 'germane/countTokens';
const STREAM = 'germane/stream';

export function describeModel(key: string, model: ChatModel): RemoteModel {
  const { id, window, countsAsO200k } = model;
  return { key, id, window, countsAsO200k, canCount: model.countTokens !== undefined };
}

/** The server's end. */
export function remoteModel(connection: Connection, { key, canCount, ...about }: RemoteModel): ChatModel {
  return {
    ...about,
    countTokens: canCount
      ? (messages, signal) => sendRequest(connection, COUNT_TOKENS, { key, messages }, { signal })
      : undefined,

    async *stream(messages, signal) {
      const parts = new PassThrough({ objectMode: true });
      const readerLeft = new AbortController();
      const stop = AbortSignal.any([readerLeft.signal, ...(signal ? [signal] : [])]);
      const onEvent = (part: ReplyPart): void => void (stop.aborted || parts.write(part));
      const streaming = sendRequest(connection, STREAM, { key, messages }, { signal: stop, onEvent });
      const end = (): void => void parts.end();
      stop.addEventListener('abort', end);
      streaming.then(end, end);
      try {
        yield* parts;
        signal?.throwIfAborted();
        await streaming;
      } finally {
        readerLeft.abort();
      }
    },
  };
}

/** The client's end. `closed` stops the replies that a server which has gone can no longer cancel. */
export function serveModels(connection: Connection, models: ReadonlyMap<string, ChatModel>, closed: AbortSignal): void {
  const modelOf = (key: string): ChatModel => {
    const model = models.get(key);
    if (!model) throw new Error('The call that brought this model has ended.');
    return model;
  };
  onRequest<ModelRequest>(connection, COUNT_TOKENS, async ({ key, messages }, signal) =>
    modelOf(key).countTokens?.(messages, AbortSignal.any([signal, closed])),
  );
  onRequest<ModelRequest, ReplyPart>(connection, STREAM, async ({ key, messages }, signal, emit) => {
    for await (const part of modelOf(key).stream(messages, AbortSignal.any([signal, closed]))) emit(part);
  });
}
