import { type ChatModel, GermaneError } from '@germane/core';
import type { Engine, IndexProgress } from '@germane/engine';
import { distinctUntilChanged, isObservable } from 'rxjs';
import { CALL, CALLS_WITH_OPTIONS, CALLS_WITH_VALUE, type CallMessage, type CallUpdate } from './protocol.js';
import { remoteModel } from './remote-model.js';
import { type Connection, onRequest } from './rpc.js';
import { watchAndWarmUp } from './watch.js';

/** Runs `work` on the engine that should answer a call. Aborting `closing` ends a `watch`, which would never end by itself. */
export type UseEngine<State> = (
  message: CallMessage<State>,
  work: (engine: Engine, closing: AbortSignal) => Promise<unknown>,
) => Promise<unknown>;

/** Answers the calls of the `EngineClient` at the other end of a connection. */
export function serveCalls<State>(connection: Connection, useEngine: UseEngine<State>): void {
  onRequest<CallMessage<State>, CallUpdate>(connection, CALL, (message, signal, emit) =>
    useEngine(message, async (engine, closing) => {
      const { name, model, wantsProgress } = message;
      const steps = engine.progress.pipe(distinctUntilChanged((a, b) => percentOf(a) === percentOf(b)));
      const reporting = wantsProgress ? steps.subscribe((progress) => emit({ progress })) : undefined;
      try {
        const result =
          name === 'watch'
            ? watchAndWarmUp(engine, AbortSignal.any([signal, closing]))
            : invoke(engine, message, { signal, ...(model && { model: remoteModel(connection, model) }) });
        return await (isObservable(result) ? result.forEach((event) => void emit({ event })) : result);
      } finally {
        reporting?.unsubscribe();
      }
    }),
  );
}

function invoke(
  engine: Engine,
  { name, params }: CallMessage,
  added: { signal: AbortSignal; model?: ChatModel },
): unknown {
  const takesOptions = CALLS_WITH_OPTIONS.some((known) => known === name);
  if (!takesOptions && !CALLS_WITH_VALUE.some((known) => known === name))
    throw new GermaneError('usage', `The engine has no call named ${name}.`, 'Use a client of the same version.');
  const [first = '', second] = name.split('.');
  const owner: object = second ? Reflect.get(engine, first) : engine;
  const args = takesOptions ? [{ ...(params as object), ...added }] : [params, added];
  return Reflect.apply(Reflect.get(owner, second ?? first), owner, args);
}

function percentOf({ phase, done, total }: IndexProgress): string {
  return `${phase} ${Math.floor((100 * done) / total)}%`;
}
