import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import { chosenModel } from '../models/current-model.js';
import { failureOf } from '../requests/failure.js';
import type { Run } from '../requests/run.js';
import type { Runs } from '../requests/runs.js';
import { readRequest } from './read-request.js';
import { respond } from './response.js';
import { CHAT_PREFIX, refuseIfContinued, retriedChat, TURNS_PER_EXCHANGE } from './turns.js';

/** VS Code keeps this with each answer, so a chat that is reopened goes on with its conversation. */
interface ChatMetadata {
  readonly conversation: string;
  /** Each folder has its own memory, so a chat stays with the folder where it began. */
  readonly folder: string;
  /** How many turns the conversation had after this answer. A chat that an older version began has no count. */
  readonly turns?: number;
}

export function chatHandler(engines: Engines, runs: Runs): vscode.ChatRequestHandler {
  return async (asked, { history }, stream, token) => {
    try {
      // A retried or edited question comes without the answers that it discards.
      const earlier = history
        .flatMap((turn) =>
          'result' in turn && turn.result.metadata?.conversation ? (turn.result.metadata as ChatMetadata) : [],
        )
        .at(-1);
      const { files, question, notFiles } = await readRequest(asked, engines);
      const engine = engines.nearest(earlier && vscode.Uri.parse(earlier.folder), ...files);
      stream.progress('Choosing the context…');
      const conversation =
        earlier?.conversation ?? (await retriedChat(engine, question)) ?? `${CHAT_PREFIX}${randomUUID()}`;
      const earlierTurns = earlier ? earlier.turns : 0;
      const attach = files.map(({ fsPath }) => fsPath);
      const request = { task: 'ask', question, attach, conversation, earlierTurns } as const;
      let isInChat = true;
      const run: Run = runs.create(engine, {
        task: 'ask',
        title: asked.prompt,
        model: chosenModel(asked.model),
        prepare: async (purpose) => {
          if (isInChat && token.isCancellationRequested) run.cancel();
          if (!isInChat && purpose === 'send') await refuseIfContinued(run, request);
          return { request };
        },
      });
      token.onCancellationRequested(() => run.cancel());
      const notes = notFiles.map((name) => `${name} was left out: only files can be attached.`);
      const phase = await respond(run, stream, notes);
      isInChat = false;

      const turns = earlierTurns === undefined ? undefined : earlierTurns + (run.finished ? TURNS_PER_EXCHANGE : 0);
      const metadata: ChatMetadata = { conversation, folder: engine.folder.uri.toString(), turns };
      return phase.kind === 'failed' ? { metadata, ...errorResult(phase) } : { metadata };
    } catch (error) {
      return errorResult(failureOf(error));
    }
  };
}

function errorResult({ message, remedy = '' }: { message: string; remedy?: string }): vscode.ChatResult {
  return { errorDetails: { message: `${message} ${remedy}` } };
}
