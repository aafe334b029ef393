// VS Code and JSON-RPC cancel with tokens, and the engine with signals.
import type { CancellationToken } from 'vscode-jsonrpc';

export function signalOf(token: CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  else token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}

export function tokenOf(signal: AbortSignal = new AbortController().signal): CancellationToken {
  return {
    get isCancellationRequested() {
      return signal.aborted;
    },
    onCancellationRequested(listener, thisArg) {
      const notify = (): void => void listener.call(thisArg, undefined);
      signal.addEventListener('abort', notify);
      return { dispose: () => signal.removeEventListener('abort', notify) };
    },
  };
}
