import * as vscode from 'vscode';

/** The part of the API of VS Code's Git extension that Germane uses. */
export interface Repository {
  readonly state: { readonly HEAD?: { readonly name?: string }; readonly onDidChange: vscode.Event<void> };
  log(options: { maxEntries: number }): Promise<{ hash: string; message: string; authorName?: string }[]>;
  getBranches(query: { remote: boolean }): Promise<{ name?: string }[]>;
}

interface GitExtension {
  getAPI(version: 1): { getRepository(uri: vscode.Uri): Repository | null };
}

/** The Git extension can be switched off, is off in an untrusted workspace, and may not know the repository. */
export async function repositoryOf(folder: vscode.Uri): Promise<Repository | undefined> {
  try {
    const git = await vscode.extensions.getExtension<GitExtension>('vscode.git')?.activate();
    return git?.getAPI(1).getRepository(folder) ?? undefined;
  } catch {
    return undefined;
  }
}
