import { randomUUID } from 'node:crypto';
import type { Pack } from '@germane/core';
import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { Paths } from '../connection/paths.js';
import { chosenModel } from '../models/current-model.js';
import { failureOf } from '../requests/failure.js';
import type { Runs } from '../requests/runs.js';
import { readRequest } from './read-request.js';

/** VS Code keeps this with each answer, so a chat that is reopened goes on with its conversation. */
interface ChatMetadata {
  readonly conversation: string;
  /** Each folder has its own memory, so a chat stays with the folder where it began. */
  readonly folder: string;
}

export function chatHandler(engines: Engines, runs: Runs): vscode.ChatRequestHandler {
  return async (request, { history }, stream, token) => {
    try {
      const earlier = history
        .flatMap((turn) =>
          'result' in turn && turn.result.metadata?.conversation ? (turn.result.metadata as ChatMetadata) : [],
        )
        .at(-1);
      const { files, question, notFiles } = await readRequest(request, engines);
      const engine = engines.nearest(earlier && vscode.Uri.parse(earlier.folder), ...files);
      const metadata: ChatMetadata = {
        conversation: earlier?.conversation ?? `chat-${randomUUID()}`,
        folder: engine.folder.uri.toString(),
      };
      const attach = files.map(({ fsPath }) => fsPath);
      const run = runs.create(engine, {
        title: request.prompt,
        model: chosenModel(request.model),
        request: { task: 'ask', question, attach, conversation: metadata.conversation },
      });

      stream.progress('Choosing the context…');
      const paths = await engine.paths();
      const listening = run.listen((message) => {
        if (message.kind === 'text') stream.markdown(message.text);
        if (message.kind === 'update')
          for (const pack of message.changes.packs ?? []) showReferences(pack, paths, stream);
      });
      token.onCancellationRequested(() => run.cancel());
      const phase = token.isCancellationRequested ? run.view.phase : await run.send();
      listening.dispose();

      const [pack] = run.view.packs;
      const notes = [
        ...notFiles.map((name) => `${name} was left out: only files can be attached.`),
        ...(pack?.warnings ?? []),
      ];
      for (const note of notes) stream.markdown(new vscode.MarkdownString('\n\n> ').appendText(note));
      if (pack) stream.button(inspectButton(engine, pack));
      if (phase.kind === 'ready') stream.markdown('Nothing was sent.');
      return phase.kind === 'failed' ? { metadata, ...errorResult(phase) } : { metadata };
    } catch (error) {
      return errorResult(failureOf(error));
    }
  };
}

/** The list shows few rows until it is scrolled, so what the user chose comes first. */
function showReferences({ items }: Pack, paths: Paths, stream: vscode.ChatResponseStream): void {
  const isChosen = ({ source }: Pack['items'][number]): boolean => source === 'canvas' || source === 'attachments';
  const ordered = items.toSorted((a, b) => Number(isChosen(b)) - Number(isChosen(a)));
  for (const { path, status, startLine = 1, endLine = startLine } of ordered) {
    if (!path || status === 'dropped') continue;
    const range = new vscode.Range(startLine - 1, 0, endLine - 1, 0);
    stream.reference(new vscode.Location(vscode.Uri.file(paths.inEditor(path)), range));
  }
}

function inspectButton({ folder }: FolderEngine, { prompt, logId }: Pack): vscode.Command {
  const title = `Inspect context (${prompt.tokens.toLocaleString('en')} tokens)`;
  return { title, command: 'germane.inspectLogged', arguments: [folder.uri.toString(), logId] };
}

function errorResult({
  message,
  remedy = '',
}: {
  readonly message: string;
  readonly remedy?: string;
}): vscode.ChatResult {
  return { errorDetails: { message: `${message} ${remedy}` } };
}
