import assert from 'node:assert';
import { type ChatModel, codeOf, type FileDiff, type Pack } from '@germane/core';
import type { Answer } from '@germane/engine';
import type { Choices } from '@germane/panel/protocol';
import type { Caller, EventOf, Params } from '@germane/service/internal/protocol';
import { shownPack } from './shown-answer.js';

type Request = Params<'pack'>;

/** A job as a request, for the files as they are now. */
export interface Prepared {
  readonly request: Request;
  /** Used instead if the engine withholds the request's file. */
  readonly fallback?: Request;
  readonly subtitle?: string;
}

/** The engine's calls for one try at a request. */
export class Attempt {
  constructor(
    private readonly engine: Caller,
    private readonly prepared: Prepared,
    private readonly choices: Choices,
    readonly signal: AbortSignal,
  ) {}

  /** With `precise: false`, the engine asks no language server. */
  async pack(options: Pick<Request, 'record' | 'precise'>, model?: ChatModel): Promise<Pack> {
    const { engine, signal } = this;
    return shownPack(
      await this.withFallback((request) => engine.call('pack', { ...request, ...options }, { model, signal })),
    );
  }

  async answer(model: ChatModel | undefined, listener: (event: EventOf<'answer'>) => void): Promise<Answer> {
    const { engine, signal } = this;
    let answer: Answer | undefined;
    const onEvent = (event: EventOf<'answer'>): void => {
      if (event.kind === 'done') answer = event.answer;
      else if (!signal.aborted) listener(event);
    };
    await this.withFallback((request) => engine.call('answer', request, { model, onEvent, signal }));
    signal.throwIfAborted();
    assert(answer, 'An answer ends with `done`.');
    return answer;
  }

  /** What a review is about. An error is ignored here, since the request fails with the same one and reports it. */
  async diff(): Promise<readonly FileDiff[] | undefined> {
    const { request } = this.prepared;
    if (request.task !== 'review') return undefined;
    return this.engine.call('diff', { change: request.change }, { signal: this.signal }).then(
      ({ files }) => files,
      () => [],
    );
  }

  private async withFallback<T>(call: (request: Request) => Promise<T>): Promise<T> {
    const { request, fallback } = this.prepared;
    try {
      return await call({ ...request, ...this.choices });
    } catch (error) {
      if (!fallback || codeOf(error) !== 'file-withheld') throw error;
      return call({ ...fallback, ...this.choices });
    }
  }
}
