import type * as vscode from 'vscode';
import { type Repository, repositoryOf } from './git-repository.js';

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

/** Where there is nothing to suggest, as in a repository with no commit, the user can still type a name. */
async function suggested(
  folder: vscode.Uri,
  list: (repository: Repository) => Promise<Suggestion[]>,
): Promise<Suggestion[]> {
  const repository = await repositoryOf(folder);
  return repository ? list(repository).catch(() => []) : [];
}
