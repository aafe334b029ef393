import { type ErrorCode, GermaneError } from '@germane/core';

/** A cancellation token, as VS Code and JSON-RPC both have it. */
export interface Token {
  readonly isCancellationRequested: boolean;
  onCancellationRequested(listener: () => void): unknown;
}

interface TokenSource<T> {
  readonly token: T;
  cancel(): void;
}

export function signalOf(token: Token): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  else token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}

/** Runs work with a token that the signal cancels. */
export async function withToken<T, R>(
  source: TokenSource<T>,
  signal: AbortSignal | undefined,
  work: (token: T) => PromiseLike<R>,
): Promise<R> {
  signal?.throwIfAborted();
  const cancel = (): void => source.cancel();
  signal?.addEventListener('abort', cancel);
  try {
    return await work(source.token);
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

/** How a request ended. JSON-RPC's own errors would lose a `GermaneError`'s code and remedy. */
export type Settled<T> =
  | { readonly value: T }
  | { readonly error: { readonly code: ErrorCode; readonly message: string; readonly remedy: string } };

export async function settled<T>(work: () => Promise<T>): Promise<Settled<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (!(error instanceof GermaneError)) throw error;
    return { error: { code: error.code, message: error.message, remedy: error.remedy } };
  }
}

export function unsettled<T>(outcome: Settled<T>): T {
  if ('error' in outcome) throw new GermaneError(outcome.error.code, outcome.error.message, outcome.error.remedy);
  return outcome.value;
}
