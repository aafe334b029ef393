import { GermaneError } from '@germane/core';
import * as vscode from 'vscode';
import type { ApiKeys } from '../settings/api-keys.js';
import { FolderEngine } from './folder-engine.js';

/** One engine for each workspace folder that is on disk. */
export class Engines {
  private readonly byFolder = new Map<string, FolderEngine>();
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly listening = vscode.workspace.onDidChangeWorkspaceFolders(() => this.syncFolders());

  constructor(
    private readonly script: string,
    private readonly keys: ApiKeys,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.syncFolders();
  }

  get all(): FolderEngine[] {
    return [...this.byFolder.values()];
  }

  of(uri: vscode.Uri | undefined): FolderEngine | undefined {
    const folder = uri && vscode.workspace.getWorkspaceFolder(uri);
    return folder && this.byFolder.get(folder.uri.toString());
  }

  /** The engine of the first given file that has one, or else that of a visible file, or else that of the first folder. */
  nearest(...uris: (vscode.Uri | undefined)[]): FolderEngine {
    const engine = this.suggestedBy(uris) ?? this.all[0];
    if (!engine) throw new GermaneError('usage', 'Germane works on a folder, and none is open.', 'Open a folder.');
    return engine;
  }

  /** Asks the user for a folder if there are several. */
  async pick(): Promise<FolderEngine | undefined> {
    const likely = this.nearest();
    if (this.byFolder.size === 1) return likely;
    const items = [likely, ...this.all.filter((engine) => engine !== likely)].map((engine) => ({
      label: engine.folder.name,
      description: engine.folder.uri.fsPath,
      engine,
    }));
    return (await vscode.window.showQuickPick(items, { placeHolder: 'In which folder?' }))?.engine;
  }

  async close(): Promise<void> {
    this.listening.dispose();
    await Promise.all(this.all.map((engine) => engine.close()));
  }

  private suggestedBy(uris: (vscode.Uri | undefined)[]): FolderEngine | undefined {
    const inView = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors];
    return [...uris, ...inView.map((editor) => editor?.document.uri)].map((uri) => this.of(uri)).find(Boolean);
  }

  private syncFolders(): void {
    const before = new Map(this.byFolder);
    this.byFolder.clear();
    for (const folder of vscode.workspace.workspaceFolders ?? []) {
      if (folder.uri.scheme !== 'file') continue;
      const key = folder.uri.toString();
      this.byFolder.set(
        key,
        before.get(key) ?? new FolderEngine({ script: this.script, folder, log: this.log }, this.keys),
      );
      before.delete(key);
    }
    this.changed.fire();
    for (const engine of before.values()) void engine.close();
  }
}
