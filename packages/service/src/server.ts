import { type ChatModel, GermaneError } from '@germane/core';
import type { Engine, IndexProgress } from '@germane/engine';
import { distinctUntilChanged, isObservable } from 'rxjs';
import type { AgentCall, AgentConnection } from './agent-connection.js';
import { attachBytes } from './bytes.js';
import {
  CALL,
  CALLS_WITH_OPTIONS,
  CALLS_WITH_VALUE,
  type CallMessage,
  type CallUpdate,
  type Params,
} from './protocol.js';
import { remoteModel } from './remote-model.js';
import { type Connection, onRequest } from './rpc.js';
import { watchAndWarmUp } from './watch.js';

export interface OpenEngine {
  readonly engine: Engine;
  readonly directory: string;
  /** Aborted when the engine is about to close. That ends a `watch`, and lets other calls finish. */
  readonly closing: AbortSignal;
}

/** Runs `work` on the engine that should answer a call. */
export type UseEngine<State> = (
  message: CallMessage<State>,
  work: (open: OpenEngine) => Promise<unknown>,
) => Promise<unknown>;

/** Answers the calls of the `EngineClient` at the other end of a connection. `closed` cancels them all. */
export function serveCalls<State>(connection: Connection, useEngine: UseEngine<State>, closed?: AbortSignal): void {
  let agent: Promise<AgentConnection> | undefined;
  const agentConnection = (): Promise<AgentConnection> => {
    agent ??= import('./agent-connection.js').then(({ AgentConnection }) => new AgentConnection());
    return agent;
  };
  onRequest<CallMessage<State>, CallUpdate>(connection, CALL, (message, cancelled, emit) =>
    useEngine(message, async (open) => {
      const steps = open.engine.progress.pipe(distinctUntilChanged((a, b) => percentOf(a) === percentOf(b)));
      const reporting = message.wantsProgress ? steps.subscribe((progress) => emit({ progress })) : undefined;
      const signal = closed ? AbortSignal.any([cancelled, closed]) : cancelled;
      const model = message.model && { model: remoteModel(connection, message.model) };
      const call = { name: message.name, params: attachBytes(message.params, message.bytes ?? []) };
      try {
        const result = invoke(open, call, { signal, ...model }, agentConnection);
        return await (isObservable(result) ? result.forEach((event) => void emit({ event })) : result);
      } finally {
        reporting?.unsubscribe();
      }
    }),
  );
}

function invoke(
  { engine, directory, closing }: OpenEngine,
  { name, params }: Pick<CallMessage, 'name' | 'params'>,
  added: { signal: AbortSignal; model?: ChatModel },
  agentConnection: () => Promise<AgentConnection>,
): unknown {
  const { signal } = added;
  if (name === 'watch') return watchAndWarmUp(engine, AbortSignal.any([signal, closing]));
  // The tools' schemas need all of zod, which is slow to load.
  if (name === 'tool')
    return import('./tools/call-tool.js').then(({ callTool }) =>
      callTool(params as Params<'tool'>, { engine, directory, signal }),
    );
  if (name === 'agent')
    return agentConnection().then((agent) => agent.answer(params as AgentCall, { engine, directory, signal }));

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
