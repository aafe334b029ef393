import { GermaneError } from '@germane/core';
import * as vscode from 'vscode';
import type { Paths } from '../connection/paths.js';
import { afterAccepting, followHunks, type Hunk, hunkBasisOf, type PendingFile, textAfter } from './hunks.js';
import { isReadOnly } from './read-only.js';

/** Some or all of one file's hunks. A file that is added, deleted or renamed is decided whole. */
export interface Choice {
  readonly file: PendingFile;
  readonly hunks: readonly Hunk[];
}

/**
 * Changes the editor's buffers as one step of its undo history, or changes nothing. For each choice, it resolves to
 * what is then left to decide of its file.
 */
export async function applyInEditor(choices: readonly Choice[], paths: Paths): Promise<PendingFile[]> {
  const uriOf = (path: string): vscode.Uri => vscode.Uri.file(paths.inEditor(path));
  const documents = await Promise.all(
    choices.map(({ file }) => (file.change === 'added' ? undefined : writable(uriOf(file.oldPath ?? file.path)))),
  );
  // Nothing is awaited from here until the edit is handed over, so no keystroke can come between.
  const edit = new vscode.WorkspaceEdit();
  const rest = choices.map((choice, i) => {
    const document = documents[i];
    const { file, hunks } = document ? followed(choice, textOf(document)) : choice;
    if (!document) edit.createFile(uriOf(file.path), { contents: Buffer.from(textAfter(file)) });
    else if (file.change === 'deleted') edit.deleteFile(document.uri);
    else {
      for (const { line, removed, added } of hunks)
        edit.replace(document.uri, new vscode.Range(line - 1, 0, line - 1 + removed, 0), added);
      if (file.change === 'renamed') edit.renameFile(document.uri, uriOf(file.path));
    }
    return afterAccepting(file, hunks);
  });
  if (await vscode.workspace.applyEdit(edit)) return rest;
  const remedy = 'See that its files are writable and that no new one exists yet, and accept it again.';
  throw new GermaneError('edit-refused', 'VS Code could not apply the edit.', remedy);
}

/** With `\n` line endings, as a proposal has them. */
export function textOf(document: vscode.TextDocument): string {
  return document.getText().replaceAll('\r\n', '\n');
}

/** The choice, for the file as the user has edited it since. */
function followed({ file, hunks: chosen }: Choice, text: string): Choice {
  const moved = followHunks(file.hunks, hunkBasisOf(file.before), text);
  const lost = file.hunks.find((_, i) => !moved[i]);
  if (lost || (file.change === 'deleted' && text !== file.before)) {
    const message = `${file.path} has changed since the proposal${lost ? `, at its line ${lost.line}` : ''}, so nothing was applied.`;
    throw new GermaneError(
      'edit-refused',
      message,
      'Undo your change there, reject that hunk, or refine the proposal.',
    );
  }
  const inOrder = (hunks: readonly Hunk[]): Hunk[] =>
    hunks.flatMap((hunk) => moved[file.hunks.indexOf(hunk)] ?? []).sort((a, b) => a.line - b.line);
  return { file: { ...file, before: text, hunks: inOrder(file.hunks) }, hunks: inOrder(chosen) };
}

async function writable(uri: vscode.Uri): Promise<vscode.TextDocument> {
  const document = await vscode.workspace.openTextDocument(uri);
  if (!(await isReadOnly(document))) return document;
  const message = `The edit would change ${vscode.workspace.asRelativePath(uri)}, which is read-only.`;
  throw new GermaneError('edit-refused', message, 'Make it writable, or reject the edit.');
}
