import { randomUUID } from 'node:crypto';
import type { ChatModel } from '@germane/core';
import type { LanguageFeatures } from '@germane/engine';
import { detachBytes } from './bytes.js';
import {
  CALL,
  type Caller,
  type CallMessage,
  type CallName,
  type CallOptions,
  type CallUpdate,
  type EventOf,
  type Params,
  type Result,
} from './protocol.js';
import { serveLanguages } from './remote-languages.js';
import { describeModel, serveModels } from './remote-model.js';
import { type Connection, sendRequest } from './rpc.js';

export interface ClientOptions<State> {
  /** Abort it when the connection is lost. */
  readonly closed: AbortSignal;
  /** Read at each call, and sent with it. */
  readonly state?: () => Promise<State>;
  readonly languages?: LanguageFeatures;
}

/** Calls an engine in another process. It loads none of the engine's code. */
export class EngineClient<State = undefined> implements Caller {
  private readonly models = new Map<string, ChatModel>();

  constructor(
    private readonly connection: Connection,
    private readonly options: ClientOptions<State>,
  ) {
    serveModels(connection, this.models, options.closed);
    if (options.languages) serveLanguages(connection, options.languages);
  }

  async call<Name extends CallName>(
    name: Name,
    params: Params<Name>,
    { signal, model, onEvent, onProgress }: CallOptions<Name> = {},
  ): Promise<Result<Name>> {
    const key = randomUUID();
    const message: CallMessage = {
      name,
      ...detachBytes(params),
      wantsProgress: onProgress !== undefined,
      model: model && describeModel(key, model),
      state: await this.options.state?.(),
    };
    const onUpdate = (update: CallUpdate<EventOf<Name>>): void =>
      'progress' in update ? onProgress?.(update.progress) : onEvent?.(update.event);
    if (model) this.models.set(key, model);
    try {
      return await sendRequest(this.connection, CALL, message, { signal, onEvent: onUpdate });
    } finally {
      this.models.delete(key);
    }
  }
}
