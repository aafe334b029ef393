import * as vscode from 'vscode';

/** The part of the API of VS Code's Git extension that the pickers use. */
interface Repository {
  readonly state: { readonly HEAD?: { readonly name?: string } };
  log(options: { maxEntries: number }): Promise<{ hash: string; message: string; authorName?: string }[]>;
  getBranches(query: { remote: boolean }): Promise<{ name?: string }[]>;
}

interface GitExtension {
  getAPI(version: 1): { getRepository(uri: vscode.Uri): Repository | null };
}

export interface Suggestion extends vscode.QuickPickItem {
  readonly value: string;
}

const USUAL_BASE = /(^|\/)(main|master|develop|trunk)$/;

export function recentCommits(folder: vscode.Uri): Promise<Suggestion[]> {
  return suggested(folder, async (repository) =>
    (await repository.log({ maxEntries: 50 })).map(({ hash, message, authorName }) => ({
      label: message.split('\n', 1)[0] ?? '',
      description: [hash.slice(0, 7), authorName].filter(Boolean).join('  '),
      value: hash.slice(0, 12),
    })),
  );
}

export function otherBranches(folder: vscode.Uri): Promise<Suggestion[]> {
  return suggested(folder, async (repository) =>
    (await repository.getBranches({ remote: true }))
      .flatMap(({ name }) => (name && name !== repository.state.HEAD?.name ? { label: name, value: name } : []))
      .sort((a, b) => Number(USUAL_BASE.test(b.value)) - Number(USUAL_BASE.test(a.value))),
  );
}

/** The Git extension is off in an untrusted workspace, and may not know the repository. The user can still type a name. */
async function suggested(
  folder: vscode.Uri,
  list: (repository: Repository) => Promise<Suggestion[]>,
): Promise<Suggestion[]> {
  try {
    const git = await vscode.extensions.getExtension<GitExtension>('vscode.git')?.activate();
    const repository = git?.getAPI(1).getRepository(folder);
    return repository ? await list(repository) : [];
  } catch {
    return [];
  }
}
