import { GermaneError } from '@germane/core';
import { signalOf } from '@germane/service/internal/cancellation';
import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import { selectedLines, targetLines } from '../edit/selected-lines.js';
import type { Notices } from '../notices.js';
import { onDidEditFiles } from '../places/documents.js';
import { warningsOf } from '../requests/editor-words.js';
import type { Runs } from '../requests/runs.js';
import { actionsView } from './actions.js';
import { ListView, type Row } from './list-view.js';
import { documentRows, logRows, pinRows } from './rows.js';

/** The main actions, the canvas, the knowledge and the request log, with what the user can do to them. */
export class SideBar implements vscode.Disposable {
  private readonly views: readonly ListView[];
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly engines: Engines,
    runs: Runs,
    private readonly notices: Notices,
  ) {
    const canvas = new ListView('germane.canvas', engines, pinRows);
    const knowledge = new ListView('germane.knowledge', engines, documentRows);
    this.views = [canvas, knowledge, new ListView('germane.log', engines, (engine) => logRows(engine, runs))];
    this.subscriptions = vscode.Disposable.from(
      ...this.views,
      vscode.window.registerTreeDataProvider('germane.actions', actionsView),
      runs.onDidEnd(() => this.refresh()),
      // The engine follows a pin's lines each time that it lists them.
      onDidEditFiles((uris) => canvas.shows(uris) && canvas.refresh()),
      vscode.workspace.onDidSaveTextDocument(() => knowledge.refresh()),
      vscode.window.onDidChangeWindowState(({ focused }) => focused && knowledge.refresh()),
    );
  }

  refresh(): void {
    for (const view of this.views) view.refresh();
  }

  /** Pins the given files. With none, it pins the selection, or else the active file. */
  async pin(files: readonly vscode.Uri[]): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    const uris = files.length > 0 ? files : editor ? [editor.document.uri] : [];
    if (uris.length === 0 || uris.some(({ scheme }) => scheme !== 'file'))
      throw new GermaneError('usage', 'There is no file to pin.', 'Open a file that is on disk.');
    const hasLines = files.length === 0 && editor?.selection.isEmpty === false;
    const lines = hasLines ? `:${targetLines(selectedLines(editor.selection, editor.document.getText()))}` : '';
    await this.thenRefresh(async () => {
      for (const uri of uris) await this.engines.nearest(uri).call('canvas.add', uri.fsPath + lines);
    });
    vscode.window.setStatusBarMessage('$(pinned) Pinned to the canvas', 3000);
  }

  /** Adding a file again replaces its document. */
  async addKnowledge(files: readonly vscode.Uri[], to?: FolderEngine): Promise<void> {
    const engine = to ?? this.engines.of(files[0]) ?? (await this.engines.pick());
    if (!engine) return;
    const dialog = { canSelectMany: true, openLabel: 'Add to Knowledge', defaultUri: engine.folder.uri };
    const uris = files.length > 0 ? files : await vscode.window.showOpenDialog(dialog);
    if (!uris) return;
    const progress = {
      location: vscode.ProgressLocation.Notification,
      title: 'Adding to knowledge',
      cancellable: true,
    };
    await this.thenRefresh(() =>
      vscode.window.withProgress(progress, async (_, token) => {
        for (const { fsPath } of uris)
          this.notices.warn(...warningsOf(await engine.call('knowledge.add', fsPath, { signal: signalOf(token) })));
      }),
    );
  }

  remove(row: Row): Promise<void> {
    return this.thenRefresh(async () => row.remove?.());
  }

  async clearLog(): Promise<void> {
    const engine = await this.engines.pick();
    const question = `Delete every logged request of ${engine?.folder.name}?`;
    if (engine && (await vscode.window.showWarningMessage(question, { modal: true }, 'Delete')))
      await this.thenRefresh(() => engine.call('log.clear', undefined));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async thenRefresh(work: () => PromiseLike<unknown>): Promise<void> {
    try {
      await work();
    } finally {
      this.refresh();
    }
  }
}
