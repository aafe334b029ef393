import * as vscode from 'vscode';
import { isInside, type Paths } from '../connection/paths.js';
import type { EditorState } from '../protocol.js';

export function unsavedBuffers(paths: Paths): EditorState['buffers'] {
  return vscode.workspace.textDocuments.flatMap((document) => {
    if (!document.isDirty || document.uri.scheme !== 'file') return [];
    const path = paths.fromRoot(document.uri.fsPath);
    return isInside(path) ? [[path, document.getText()] as const] : [];
  });
}
