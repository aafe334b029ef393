import { dirname } from 'node:path';
import * as vscode from 'vscode';
import {
  CloseAction,
  ErrorAction,
  ErrorCodes,
  LanguageClient,
  ResponseError,
  TransportKind,
} from 'vscode-languageclient/node';

export interface Launch {
  readonly script: string;
  readonly folder: vscode.WorkspaceFolder;
  readonly log: vscode.LogOutputChannel;
}

const BROKEN_CONNECTION_CODES: readonly number[] = [
  ErrorCodes.MessageWriteError,
  ErrorCodes.PendingResponseRejected,
  ErrorCodes.ConnectionInactive,
];

/** The client never restarts its process: the next call starts a new one. */
export function clientFor({ script, folder, log }: Launch, onClosed: () => void): LanguageClient {
  const options = { cwd: dirname(script), execArgv: [] };
  const server = { module: script, args: [folder.uri.fsPath], transport: TransportKind.ipc, options };
  return new LanguageClient('germane', 'Germane', server, {
    workspaceFolder: folder,
    outputChannel: log,
    traceOutputChannel: neverTracing(log),
    errorHandler: {
      error: () => ({ action: ErrorAction.Continue, handled: true }),
      closed: () => {
        onClosed();
        return { action: CloseAction.DoNotRestart, message: `The engine of ${folder.name} stopped.`, handled: true };
      },
    },
  });
}

export function isBrokenConnection(error: unknown): boolean {
  return error instanceof ResponseError && BROKEN_CONNECTION_CODES.includes(error.code);
}

/** A trace would write out whole calls, which hold API keys and unmasked buffers. */
function neverTracing(log: vscode.LogOutputChannel): vscode.LogOutputChannel {
  return {
    ...log,
    logLevel: vscode.LogLevel.Off,
    onDidChangeLogLevel: new vscode.EventEmitter<vscode.LogLevel>().event,
  };
}
