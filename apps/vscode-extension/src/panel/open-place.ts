import { followDiffLine } from '@germane/changes/internal';
import { GermaneError, splitLines } from '@germane/core';
import type { RequestView } from '@germane/panel/protocol';
import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import { mayOpen } from './page-message.js';

export interface Place {
  readonly path: string;
  readonly startLine?: number;
  readonly endLine?: number;
}

export async function openPlace(
  engine: FolderEngine,
  view: RequestView,
  { path, startLine, endLine }: Place,
  viewColumn: vscode.ViewColumn,
): Promise<void> {
  if (!mayOpen(path, view))
    throw new GermaneError('file-withheld', `${path} is outside the workspace.`, 'Open it yourself if you want it.');
  const document = await vscode.workspace.openTextDocument(await engine.uriOf(path)).then(undefined, () => {
    throw new GermaneError('file-not-found', `${path} cannot be opened as text.`, 'It may have been moved or deleted.');
  });
  const editor = await vscode.window.showTextDocument(document, { viewColumn });
  if (startLine === undefined) return;
  const first = followDiffLine(path, startLine, view.diff ?? [], splitLines(document.getText())) ?? startLine;
  const last = first + (endLine ?? startLine) - startLine;
  const range = document.validateRange(new vscode.Range(first - 1, 0, last - 1, Number.MAX_SAFE_INTEGER));
  editor.selection = new vscode.Selection(range.end, range.start);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
