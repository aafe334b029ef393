import { type ChangeSpec, REVIEW_MODES, type ReviewMode } from '@germane/core';
import type { Plain } from '@germane/service/internal/protocol';
import * as vscode from 'vscode';
import { otherBranches, recentCommits, type Suggestion } from './git-refs.js';

export interface PickedChange {
  readonly title: string;
  readonly change: Plain<ChangeSpec>;
}

export const MODES: Record<ReviewMode, { readonly label: string; readonly description: string }> = {
  full: { label: 'Full review', description: 'Everything that matters' },
  bugs: { label: 'Bugs', description: 'Wrong results, broken callers and missed cases' },
  security: { label: 'Security', description: 'Injection, secrets and missing checks' },
  performance: { label: 'Performance', description: 'Needless work, memory and waiting' },
  style: { label: 'Style', description: 'Names, clarity and the habits of this code' },
};

export async function pickChange(folder: vscode.Uri): Promise<PickedChange | undefined> {
  const kinds = [
    { label: '$(diff) Uncommitted work', description: 'With untracked files', is: 'uncommitted' },
    { label: '$(diff-added) Staged changes', is: 'staged' },
    { label: '$(git-commit) A commit…', description: 'Or a range, such as v1..v2', is: 'revisions' },
    { label: '$(git-branch) This branch against its base…', is: 'branch' },
  ] as const;
  const kind = (await vscode.window.showQuickPick(kinds, { placeHolder: 'What should be reviewed?' }))?.is;
  if (kind === 'uncommitted') return { title: 'Uncommitted work', change: { kind } };
  if (kind === 'staged') return { title: 'Staged changes', change: { kind } };
  if (kind === 'revisions') {
    const commit = await pickOrType('Choose a commit, or type a revision or a range', await recentCommits(folder));
    return commit && { title: commit.label, change: { kind, range: commit.value } };
  }
  const base = kind && (await pickOrType('Choose or type the base branch', await otherBranches(folder)));
  return base && { title: `Changes since ${base.value}`, change: { kind: 'branch', base: base.value } };
}

export async function pickMode(): Promise<ReviewMode | undefined> {
  const items = REVIEW_MODES.map((mode) => ({ ...MODES[mode], mode }));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'What should the review look for?' }))?.mode;
}

function pickOrType(placeholder: string, items: readonly Suggestion[]): Promise<Suggestion | undefined> {
  const picker = Object.assign(vscode.window.createQuickPick<Suggestion>(), {
    placeholder,
    items,
    matchOnDescription: true,
  });
  return new Promise<Suggestion | undefined>((resolve) => {
    picker.onDidChangeValue((text) => {
      const value = text.trim();
      const isNew = value && !items.some((item) => item.value === value);
      picker.items = isNew ? [...items, { label: value, value, description: 'as typed' }] : items;
    });
    picker.onDidAccept(() => picker.selectedItems[0] && resolve(picker.selectedItems[0]));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => picker.dispose());
}
