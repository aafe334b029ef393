import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import * as vscode from 'vscode';
import type { ProposedFile } from './workspace-edit.js';

export const PROPOSED = 'germane-proposed';

/** A proposed change as a tab of the editor. Both sides are read-only copies. */
export class ProposedDiff {
  private readonly id = randomUUID();

  constructor(private readonly files: readonly ProposedFile[]) {}

  async show(viewColumn: vscode.ViewColumn): Promise<void> {
    const [only, ...others] = this.files;
    if (only && others.length === 0) {
      const title = `${posix.basename(only.path)} (proposed)`;
      await vscode.commands.executeCommand('vscode.diff', ...this.sidesOf(only), title, { viewColumn, preview: false });
      return;
    }
    const rows = this.files.map((file) => [this.uriOf(file, 'after'), ...this.sidesOf(file)]);
    await vscode.commands.executeCommand('vscode.changes', 'Proposed by Germane', rows);
    await vscode.commands.executeCommand('workbench.action.keepEditor');
  }

  textOf(uri: vscode.Uri): string | undefined {
    const [id, side] = uri.query.split(' ');
    const file = id === this.id ? this.files.find(({ path }) => `/${path}` === uri.path) : undefined;
    return side === 'before' ? file?.before : file?.after;
  }

  /** The API has no stable class for a tab of several diffs, so a tab is recognised by its fields. */
  isIn(tab: vscode.Tab | undefined): boolean {
    type Diff = { readonly modified?: vscode.Uri };
    const input = tab?.input as (Diff & { readonly textDiffs?: readonly Diff[] }) | undefined;
    return (input?.textDiffs ?? [input]).some((diff) => diff?.modified?.query.startsWith(this.id));
  }

  get tabs(): vscode.Tab[] {
    return vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.filter((tab) => this.isIn(tab)));
  }

  private sidesOf(file: ProposedFile): vscode.Uri[] {
    return [this.uriOf(file, 'before'), this.uriOf(file, 'after')];
  }

  private uriOf({ path }: ProposedFile, side: 'before' | 'after'): vscode.Uri {
    return vscode.Uri.from({ scheme: PROPOSED, path: `/${path}`, query: `${this.id} ${side}` });
  }
}
