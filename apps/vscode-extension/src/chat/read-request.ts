import { stat } from 'node:fs/promises';
import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';

export interface ChatQuestion {
  readonly question: string;
  readonly files: readonly vscode.Uri[];
  /** The names of attachments that are not files. */
  readonly notFiles: readonly string[];
}

/** The engine attaches whole files, so the question says which lines were meant. */
export async function readRequest({ prompt, references }: vscode.ChatRequest, engines: Engines): Promise<ChatQuestion> {
  const [files, selections, notFiles] = [[] as vscode.Uri[], [] as string[], [] as string[]];
  for (const { id, value } of references) {
    // VS Code attaches instruction files by itself, but the engine already finds those.
    if (/^vscode\.(prompt|instructions|customizations)/.test(id)) continue;
    const uri = value instanceof vscode.Location ? value.uri : value instanceof vscode.Uri ? value : undefined;
    // VS Code also attaches the open file. The user did not ask for it, so skip it if the engine would refuse it.
    if (id.startsWith('vscode.implicit') && !(uri && (await engines.of(uri)?.hasIndexed(uri.fsPath)))) continue;
    if (!uri || !(await isFile(uri))) {
      notFiles.push(uri ? vscode.workspace.asRelativePath(uri) : id);
      continue;
    }
    files.push(uri);
    if (value instanceof vscode.Location)
      selections.push(
        `${vscode.workspace.asRelativePath(uri, false)}:${value.range.start.line + 1}-${value.range.end.line + 1}`,
      );
  }
  const question = selections.length > 0 ? `${prompt}\n\nThe lines in question: ${selections.join(', ')}` : prompt;
  return { files, question, notFiles };
}

async function isFile({ scheme, fsPath }: vscode.Uri): Promise<boolean> {
  return (
    scheme === 'file' &&
    (await stat(fsPath).then(
      (found) => found.isFile(),
      () => false,
    ))
  );
}
