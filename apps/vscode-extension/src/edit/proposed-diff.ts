import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import * as vscode from 'vscode';

export const PROPOSED = 'germane-proposed';
const SEVERAL_FILES = 'Proposed by Germane';

type Side = 'before' | 'after';

/** A proposed change as a tab of the editor. Both sides are read-only copies. */
export class ProposedDiff {
  private readonly id = randomUUID();

  constructor(private readonly paths: readonly string[]) {}

  /** Whether a tab is some proposal's, perhaps an earlier window's. */
  static isAnyIn(tab: vscode.Tab): boolean {
    return tab.label.startsWith(SEVERAL_FILES) || modifiedIn(tab).some(({ scheme }) => scheme === PROPOSED);
  }

  /** `line` is brought into view in a diff of one file. */
  async show(viewColumn: vscode.ViewColumn, line = 1): Promise<void> {
    const [only, ...others] = this.paths;
    if (only && others.length === 0) {
      const options = { viewColumn, preview: false, selection: new vscode.Range(line - 1, 0, line - 1, 0) };
      const title = `${posix.basename(only)} (proposed)`;
      await vscode.commands.executeCommand('vscode.diff', ...this.sidesOf(only), title, options);
      return;
    }
    // This command takes no column, and would cover the panel if that has the focus.
    if (viewColumn === vscode.ViewColumn.Beside) await vscode.commands.executeCommand('workbench.action.newGroupLeft');
    else if (viewColumn !== vscode.window.tabGroups.activeTabGroup.viewColumn)
      await vscode.commands.executeCommand('workbench.action.focusPreviousGroup');
    const rows = this.paths.map((path) => [this.uriOf(path, 'after'), ...this.sidesOf(path)]);
    await vscode.commands.executeCommand('vscode.changes', SEVERAL_FILES, rows);
    await vscode.commands.executeCommand('workbench.action.keepEditor');
  }

  get uris(): vscode.Uri[] {
    return this.paths.flatMap((path) => this.sidesOf(path));
  }

  /** The side is not in the query, which TypeScript's extension ignores: it would take both sides for one file. */
  uriOf(path: string, side: Side): vscode.Uri {
    return vscode.Uri.from({ scheme: PROPOSED, authority: `${side}.${this.id}`, path: `/${path}` });
  }

  /** Undefined for a document that is not this diff's. */
  sideAt({ scheme, authority, path }: vscode.Uri): { readonly path: string; readonly side: Side } | undefined {
    const [side, id] = authority.split('.');
    return scheme === PROPOSED && id === this.id ? { path: path.slice(1), side: side as Side } : undefined;
  }

  isIn(tab: vscode.Tab | undefined): boolean {
    return modifiedIn(tab).some((uri) => this.sideAt(uri));
  }

  get tabs(): vscode.Tab[] {
    return vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.filter((tab) => this.isIn(tab)));
  }

  private sidesOf(path: string): vscode.Uri[] {
    return [this.uriOf(path, 'before'), this.uriOf(path, 'after')];
  }
}

/** The API has no stable class for a tab of several diffs, so a tab is recognised by its fields. */
function modifiedIn(tab: vscode.Tab | undefined): vscode.Uri[] {
  type Diff = { readonly modified?: vscode.Uri };
  const input = tab?.input as (Diff & { readonly textDiffs?: readonly Diff[] }) | undefined;
  return (input?.textDiffs ?? [input]).flatMap((diff) => diff?.modified ?? []);
}
