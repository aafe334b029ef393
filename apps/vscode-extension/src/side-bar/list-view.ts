import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import { failureOf } from '../requests/failure.js';

/** A line of a side view. The commands in its menu receive it. */
export interface Row extends vscode.TreeItem {
  readonly engine: FolderEngine;
  readonly remove?: () => Promise<unknown>;
  /** The file of a document in the knowledge. */
  readonly source?: vscode.Uri;
}

/** A side view that lists what each folder's engine holds, under the folder's name where there are several. */
export class ListView implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly view: vscode.TreeView<Row>;
  /** The addresses of the files that its rows have named. */
  private readonly files = new Set<string>();
  private readonly subscriptions: vscode.Disposable;

  constructor(
    id: string,
    private readonly engines: Engines,
    private readonly rowsOf: (engine: FolderEngine) => Promise<Row[]>,
  ) {
    this.view = vscode.window.createTreeView(id, { treeDataProvider: this });
    this.subscriptions = vscode.Disposable.from(
      this.view,
      this.view.onDidChangeVisibility(({ visible }) => visible && this.refresh()),
      engines.onDidChange(() => this.refresh()),
    );
  }

  /** A hidden view waits until it is shown. */
  refresh(): void {
    if (this.view.visible) this.changed.fire(undefined);
  }

  shows(uris: ReadonlySet<string>): boolean {
    return [...uris].some((uri) => this.files.has(uri));
  }

  getTreeItem(row: Row): vscode.TreeItem {
    if (row.resourceUri) this.files.add(row.resourceUri.toString());
    return row;
  }

  async getChildren(parent?: Row): Promise<Row[]> {
    const { all } = this.engines;
    const engine = parent?.engine ?? (all.length === 1 ? all[0] : undefined);
    const collapsibleState = vscode.TreeItemCollapsibleState.Expanded;
    if (!engine) return all.map((one) => ({ engine: one, label: one.folder.name, collapsibleState }));
    return this.rowsOf(engine).catch((error: unknown) => {
      const { message, remedy } = failureOf(error);
      return [{ engine, label: message, tooltip: `${message} ${remedy}`, iconPath: new vscode.ThemeIcon('error') }];
    });
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
