import { formatRange, GermaneError, type LineRange } from '@germane/core';
import * as vscode from 'vscode';
import { fingerprintOf } from '../places/fingerprint.js';
import type { EditJob } from '../requests/job.js';
import { parseInstruction } from './instruction.js';
import { isReadOnly } from './read-only.js';
import { selectedLines } from './selected-lines.js';

/** The editor with the user's selection. A click in the panel leaves no text editor active. */
export function selectingEditor(): vscode.TextEditor {
  const editor =
    vscode.window.activeTextEditor ??
    vscode.window.visibleTextEditors.find(({ document }) => document.uri.scheme === 'file');
  if (!editor) throw new GermaneError('usage', 'No file is open.', 'Select some code first.');
  refuseUnlessOnDisk(editor.document);
  return editor;
}

export async function editJobOf(document: vscode.TextDocument, range: vscode.Range, typed: string): Promise<EditJob> {
  refuseUnlessOnDisk(document);
  const [text, asked] = [document.getText(), parseInstruction(typed)];
  if (asked.intent !== 'explain' && asked.intent !== 'test' && (await isReadOnly(document))) {
    const name = vscode.workspace.asRelativePath(document.uri);
    throw new GermaneError(
      'edit-refused',
      `${name} is read-only.`,
      'It can be explained, with /explain, but not edited.',
    );
  }
  const file = document.uri.fsPath;
  return { task: 'edit', ...asked, file, fingerprint: fingerprintOf(text), ...selectedLines(range, text) };
}

export function placeOf(file: string, lines: LineRange): string {
  return `${vscode.workspace.asRelativePath(file)}:${formatRange(lines)}`;
}

function refuseUnlessOnDisk({ uri }: vscode.TextDocument): void {
  if (uri.scheme !== 'file')
    throw new GermaneError('file-not-found', 'This text is not a file on disk.', 'Save it, or open the file itself.');
}
