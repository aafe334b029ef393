import { GermaneError } from '@germane/core';
import type { Result } from '@germane/service/internal/protocol';
import * as vscode from 'vscode';
import type { Paths } from '../connection/paths.js';
import { isReadOnly } from './read-only.js';

export type ProposedFile = Result<'propose'>['files'][number];

/** Changes the editor's buffers as one step of its undo history, or changes nothing. */
export async function applyInEditor(files: readonly ProposedFile[], paths: Paths): Promise<void> {
  const uriOf = (path: string): vscode.Uri => vscode.Uri.file(paths.inEditor(path));
  const documents = await Promise.all(
    files.map((file) => (file.change === 'added' ? undefined : writable(uriOf(file.oldPath ?? file.path)))),
  );
  // Nothing is awaited from here until the edit is handed over, so no keystroke can come between.
  const edit = new vscode.WorkspaceEdit();
  files.forEach(({ path, change, before, after, splices }, i) => {
    const document = documents[i];
    if (!document) {
      edit.createFile(uriOf(path), { contents: Buffer.from(after) });
      return;
    }
    if (document.getText().replaceAll('\r\n', '\n') !== before)
      throw new GermaneError('edit-refused', `${path} changed while the edit was being applied.`, 'Accept it again.');
    if (change === 'deleted') edit.deleteFile(document.uri);
    else
      for (const { start, end, text } of splices)
        edit.replace(document.uri, new vscode.Range(start.line - 1, start.column, end.line - 1, end.column), text);
    if (change === 'renamed') edit.renameFile(document.uri, uriOf(path));
  });
  if (!(await vscode.workspace.applyEdit(edit)))
    throw new GermaneError(
      'edit-refused',
      'VS Code could not apply the edit.',
      'See that its files are writable, and accept it again.',
    );
}

async function writable(uri: vscode.Uri): Promise<vscode.TextDocument> {
  const document = await vscode.workspace.openTextDocument(uri);
  if (!(await isReadOnly(document))) return document;
  const message = `The edit would change ${vscode.workspace.asRelativePath(uri)}, which is read-only.`;
  throw new GermaneError('edit-refused', message, 'Make it writable, or reject the edit.');
}
