import type { IndexOptions } from '@germane/engine';
import type { Plain } from '@germane/service/internal/protocol';
import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { Notices } from '../notices.js';
import { warningsOf } from '../requests/editor-words.js';
import { ownSetting } from '../settings/read-settings.js';
import { IndexKeeper } from './index-keeper.js';
import { count, isBusy, statusOf } from './status.js';

/** Decides which folders are indexed in the background, and shows how far they are. */
export class Indexing implements vscode.Disposable {
  private readonly keepers = new Map<FolderEngine, IndexKeeper>();
  private readonly item = vscode.window.createStatusBarItem('germane.status', vscode.StatusBarAlignment.Right, 90);
  private readonly listening: vscode.Disposable;
  private isPausedByUser = false;

  constructor(
    private readonly engines: Engines,
    private readonly notices: Notices,
  ) {
    Object.assign(this.item, { name: 'Germane', command: 'germane.menu' });
    this.listening = vscode.Disposable.from(
      engines.onDidChange(() => this.follow()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.follow()),
      vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('germane') && this.follow()),
    );
  }

  /** Starts afresh from the folders and settings as they are now. */
  follow(): void {
    for (const keeper of this.keepers.values()) keeper.pause();
    this.keepers.clear();
    for (const engine of this.engines.all) {
      this.keepers.set(engine, new IndexKeeper(engine, () => this.render()));
      this.watchIfWanted(engine);
    }
    this.render();
  }

  get isBusy(): boolean {
    return [...this.keepers.values()].some(({ state }) => isBusy(state));
  }

  pause(): void {
    this.isPausedByUser = true;
    this.follow();
  }

  /** It also ends a pause. */
  async update(options: Plain<IndexOptions>): Promise<void> {
    const engine = await this.engines.pick();
    if (!engine) return;
    if (this.isPausedByUser) {
      this.isPausedByUser = false;
      this.follow();
    }
    const report = await this.keepers.get(engine)?.update(options);
    if (!report) return;
    this.watchIfWanted(engine);
    this.notices.warn(...warningsOf(report));
    const done = options.rebuild ? 'rebuilt' : options.optimize ? 'optimised' : 'up to date';
    void vscode.window.showInformationMessage(
      `The index is ${done}: ${count(report.files)} files, ${count(report.chunks)} chunks.`,
    );
  }

  dispose(): void {
    this.listening.dispose();
    for (const keeper of this.keepers.values()) keeper.pause();
    this.item.dispose();
  }

  /** In an untrusted workspace, nothing starts before the user asks for something. */
  private watchIfWanted(engine: FolderEngine): void {
    if (vscode.workspace.isTrusted && !this.isPausedByUser && ownSetting('editor.backgroundIndex', engine.folder))
      void this.keepers.get(engine)?.watch();
  }

  private render(): void {
    Object.assign(this.item, statusOf([...this.keepers].map(([{ folder }, { state }]) => [folder.name, state])));
    if (this.keepers.size > 0) this.item.show();
    else this.item.hide();
  }
}
