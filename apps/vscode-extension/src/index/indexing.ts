import type { IndexOptions } from '@germane/engine';
import type { Plain } from '@germane/service/internal/protocol';
import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { Notices } from '../notices.js';
import { warningsOf } from '../requests/editor-words.js';
import { ownSetting } from '../settings/read-settings.js';
import { FolderIndexer } from './folder-indexer.js';
import { formatCount, isBusy, statusOf } from './status.js';

/** Decides which folders are indexed in the background, and shows their progress in the status bar. */
export class Indexing implements vscode.Disposable {
  private readonly indexers = new Map<FolderEngine, FolderIndexer>();
  private readonly item = vscode.window.createStatusBarItem('germane.status', vscode.StatusBarAlignment.Right, 90);
  private readonly listening: vscode.Disposable;
  private isPausedByUser = false;

  constructor(
    private readonly engines: Engines,
    private readonly notices: Notices,
  ) {
    Object.assign(this.item, { name: 'Germane', command: 'germane.menu' });
    this.listening = vscode.Disposable.from(
      engines.onDidChange(() => this.restart()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.restart()),
      vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('germane') && this.restart()),
    );
  }

  /** Starts afresh from the folders and settings as they are now. */
  restart(): void {
    for (const indexer of this.indexers.values()) indexer.pause();
    this.indexers.clear();
    for (const engine of this.engines.all) {
      this.indexers.set(engine, new FolderIndexer(engine, () => this.render()));
      this.watchIfWanted(engine);
    }
    this.render();
  }

  get isBusy(): boolean {
    return [...this.indexers.values()].some(({ state }) => isBusy(state));
  }

  pause(): void {
    this.isPausedByUser = true;
    this.restart();
  }

  /** Updates one folder's index now, and resumes background indexing if it was paused. */
  async update(options: Plain<IndexOptions>): Promise<void> {
    const engine = await this.engines.pick();
    if (!engine) return;
    if (this.isPausedByUser) {
      this.isPausedByUser = false;
      this.restart();
    }
    const report = await this.indexers.get(engine)?.update(options);
    if (!report) return;
    this.watchIfWanted(engine);
    this.notices.warn(...warningsOf(report));
    const done = options.rebuild ? 'rebuilt' : options.optimize ? 'optimised' : 'up to date';
    void vscode.window.showInformationMessage(
      `The index is ${done}: ${formatCount(report.files)} files, ${formatCount(report.chunks)} chunks.`,
    );
  }

  dispose(): void {
    this.listening.dispose();
    for (const indexer of this.indexers.values()) indexer.pause();
    this.item.dispose();
  }

  /** In an untrusted workspace, nothing starts before the user asks for something. */
  private watchIfWanted(engine: FolderEngine): void {
    if (vscode.workspace.isTrusted && !this.isPausedByUser && ownSetting('editor.backgroundIndex', engine.folder))
      void this.indexers.get(engine)?.watch();
  }

  private render(): void {
    Object.assign(this.item, statusOf([...this.indexers].map(([{ folder }, { state }]) => [folder.name, state])));
    if (this.indexers.size > 0) this.item.show();
    else this.item.hide();
  }
}
