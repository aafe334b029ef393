import { GermaneError, lineRange } from '@germane/core';
import type { LinkedPlace, RequestView } from '@germane/panel/protocol';
import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import { type Basis, followPlace } from '../places/basis.js';
import { documentAt } from '../places/documents.js';
import { mayOpen } from './page-message.js';

/** The request that a link belongs to. */
export interface LinkSource {
  readonly engine: FolderEngine;
  readonly view: Pick<RequestView, 'packs' | 'diff'>;
  /** Absent where the files as they then were are not known, as for an entry of the log. */
  basis?(ofPrompt?: boolean): Promise<Basis>;
}

const LINES_ABOVE = 4;

/** Selects the linked lines, where they are now. */
export async function openPlace(source: LinkSource, place: LinkedPlace, viewColumn: vscode.ViewColumn): Promise<void> {
  const { path, startLine, endLine, inPrompt } = place;
  if (!mayOpen(path, source.view))
    throw new GermaneError('file-withheld', `${path} is outside the workspace.`, 'Open it yourself if you want it.');
  const document = await documentAt(await source.engine.uriOf(path));
  if (!document)
    throw new GermaneError('file-not-found', `${path} cannot be opened as text.`, 'It may have been moved or deleted.');
  const editor = await vscode.window.showTextDocument(document, { viewColumn });
  if (startLine === undefined) return;
  const basis = (await source.basis?.(inPrompt)) ?? [];
  const span = { path, ...lineRange(startLine, endLine) };
  const { range: lines, state } = followPlace(span, document.getText(), basis, source.view.diff);
  if (state === 'gone')
    vscode.window.setStatusBarMessage('$(warning) Those lines have changed since the request', 5000);
  const range = document.validateRange(
    new vscode.Range(lines.startLine - 1, 0, lines.endLine - 1, Number.MAX_SAFE_INTEGER),
  );
  editor.selection = new vscode.Selection(range.end, range.start);
  // Near the top, a finding's comment has room below its line, even if the Comments panel opens.
  const above = Math.max(0, range.start.line - LINES_ABOVE);
  editor.revealRange(new vscode.Range(above, 0, above, 0), vscode.TextEditorRevealType.AtTop);
}
