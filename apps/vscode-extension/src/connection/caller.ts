import type { ChatModel } from '@germane/core';
import type { EventOf, Input, Method, Output } from '../protocol.js';

export interface CallOptions<M extends Method> {
  readonly signal?: AbortSignal;
  /** Lent to the engine for as long as the call lasts. */
  readonly model?: ChatModel;
  readonly onEvent?: (event: EventOf<M>) => void;
}

export interface Caller {
  call<M extends Method>(method: M, input: Input<M>, options?: CallOptions<M>): Promise<Output<M>>;
}
