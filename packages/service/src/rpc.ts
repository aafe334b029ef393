// Requests over JSON-RPC, in either direction, that keep their events, their cancellation and their errors' remedies.
import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { GermaneError } from '@germane/core';
import type { CancellationToken, Disposable, ProgressType } from 'vscode-jsonrpc';
import { signalOf, tokenOf } from './cancellation.js';

/** The part of vscode-jsonrpc's connection that a language client and a language server have too. */
export interface Connection {
  sendRequest(method: string, params: unknown, token: CancellationToken): Promise<unknown>;
  onRequest(method: string, handler: (params: never, token: CancellationToken) => Promise<unknown>): Disposable;
  sendProgress(type: ProgressType<unknown>, id: string, value: unknown): Promise<void>;
  onProgress(type: ProgressType<unknown>, id: string, handler: (value: unknown) => void): Disposable;
}

/** A progress type only carries a type argument, so the library need not be loaded to make one. */
const EVENTS = {} as ProgressType<unknown>;

/** JSON-RPC's own errors would lose a `GermaneError`'s code and remedy, so it travels as a result. */
type Outcome<T> =
  { readonly value: T } | { readonly error: Pick<GermaneError, 'code' | 'message' | 'remedy' | 'action'> };

export async function sendRequest<T, Event = never>(
  connection: Connection,
  method: string,
  params: unknown,
  { signal, onEvent }: { signal?: AbortSignal; onEvent?: (event: Event) => void },
): Promise<T> {
  signal?.throwIfAborted();
  // Many requests may share one signal.
  if (signal) setMaxListeners(0, signal);
  const id = randomUUID();
  const listening = connection.onProgress(EVENTS, id, (event) => onEvent?.(event as Event));
  try {
    const outcome = (await connection.sendRequest(method, { id, params }, tokenOf(signal))) as Outcome<T>;
    if (!('error' in outcome)) return outcome.value;
    const { code, message, remedy, action } = outcome.error;
    throw new GermaneError(code, message, remedy, { action });
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    listening.dispose();
  }
}

export function onRequest<Params, Event = never>(
  connection: Connection,
  method: string,
  handle: (params: Params, signal: AbortSignal, emit: (event: Event) => void) => Promise<unknown>,
): void {
  connection.onRequest(
    method,
    async ({ id, params }: { id: string; params: Params }, token): Promise<Outcome<unknown>> => {
      let sent: Promise<unknown> = Promise.resolve();
      const emit = (event: Event): void => {
        // Sending fails only once the other end has gone, and then nobody waits for the event.
        sent = sent.then(() => connection.sendProgress(EVENTS, id, event)).catch(() => undefined);
      };
      try {
        return { value: await handle(params, signalOf(token), emit) };
      } catch (error) {
        if (!(error instanceof GermaneError)) throw error;
        return { error: { code: error.code, message: error.message, remedy: error.remedy, action: error.action } };
      } finally {
        // A language client sends progress with a delay, and the response must not overtake it.
        await sent;
      }
    },
  );
}
