import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import { onDidEditFiles } from '../places/documents.js';
import { ListView } from '../side-bar/list-view.js';
import { FolderCheck, isCheckedUnasked } from './folder-check.js';
import { checkRows } from './rows.js';

/** Runs `check` after each save, in the engine's process, so neither the save nor the typing waits for it. */
export class Checking implements vscode.Disposable {
  private readonly checks = new Map<FolderEngine, FolderCheck>();
  private readonly view: ListView;
  private readonly listening: vscode.Disposable;

  constructor(private readonly engines: Engines) {
    this.view = new ListView('germane.check', engines, async (engine) => checkRows(engine, this.checks.get(engine)));
    this.listening = vscode.Disposable.from(
      vscode.workspace.onDidSaveTextDocument(({ uri }) => {
        const engine = engines.of(uri);
        if (engine && isCheckedUnasked(engine)) this.checkOf(engine).runSoon();
      }),
      onDidEditFiles((uris) => {
        for (const check of this.checks.values()) check.follow(uris);
      }),
      engines.onDidChange(() => this.keepOnly((engine) => engines.all.includes(engine))),
      vscode.workspace.onDidChangeConfiguration(
        (event) => event.affectsConfiguration('germane.editor.checkOnSave') && this.keepOnly(isCheckedUnasked),
      ),
    );
  }

  /** Checks every folder now, whatever the setting says, and shows the view. */
  async now(): Promise<void> {
    await vscode.commands.executeCommand('germane.check.focus');
    await vscode.window.withProgress({ location: { viewId: 'germane.check' } }, () =>
      Promise.all(this.engines.all.map((engine) => this.checkOf(engine).run())),
    );
  }

  dispose(): void {
    for (const part of [this.listening, this.view, ...this.checks.values()]) part.dispose();
  }

  private checkOf(engine: FolderEngine): FolderCheck {
    const check = this.checks.get(engine) ?? new FolderCheck(engine, () => this.view.refresh());
    this.checks.set(engine, check);
    return check;
  }

  private keepOnly(isKept: (engine: FolderEngine) => boolean): void {
    for (const [engine, check] of this.checks) if (!isKept(engine) && this.checks.delete(engine)) check.dispose();
    this.view.refresh();
  }
}
