import { access, constants, stat } from 'node:fs/promises';
import { codeOf } from '@germane/core';
import * as vscode from 'vscode';

/** A file is read-only by its permissions, or by the settings `files.readonlyInclude` and `files.readonlyExclude`. */
export async function isReadOnly(document: vscode.TextDocument): Promise<boolean> {
  if (isListed(document, 'readonlyInclude') && !isListed(document, 'readonlyExclude')) return true;
  try {
    await access(document.uri.fsPath, constants.W_OK);
    return ((await stat(document.uri.fsPath)).mode & 0o222) === 0;
  } catch (error) {
    return codeOf(error) !== 'ENOENT';
  }
}

function isListed(document: vscode.TextDocument, setting: string): boolean {
  const folder = vscode.workspace.getWorkspaceFolder(document.uri);
  const globs = vscode.workspace.getConfiguration('files', document).get<Record<string, boolean>>(setting) ?? {};
  return Object.keys(globs)
    .filter((glob) => globs[glob])
    .flatMap((glob) => (folder ? [glob, new vscode.RelativePattern(folder, glob)] : [glob]))
    .some((pattern) => vscode.languages.match({ pattern }, document) > 0);
}
