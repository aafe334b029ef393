import { GermaneError } from '@germane/core';
import { signalOf } from '@germane/service/internal/cancellation';
import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import { selectedLines } from '../edit/selected-lines.js';
import type { Notices } from '../notices.js';
import { warningsOf } from '../requests/editor-words.js';
import { ListView, type Row } from './list-view.js';
import { documentRows, logRows, pinRows } from './rows.js';

/** The canvas, the knowledge and the request log, with what the user can do to them. */
export class SideBar implements vscode.Disposable {
  private readonly views: readonly ListView[];

  constructor(
    private readonly engines: Engines,
    private readonly notices: Notices,
  ) {
    this.views = [
      new ListView('germane.canvas', engines, pinRows),
      new ListView('germane.knowledge', engines, documentRows),
      new ListView('germane.log', engines, logRows),
    ];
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
    const lines = hasLines ? `:${selectedLines(editor.selection, editor.document.getText())}` : '';
    await this.thenRefresh(async () => {
      for (const uri of uris) await this.engines.nearest(uri).call('canvas.add', uri.fsPath + lines);
    });
    vscode.window.setStatusBarMessage('$(pinned) Pinned to the canvas', 3000);
  }

  async addKnowledge(files: readonly vscode.Uri[]): Promise<void> {
    const engine = this.engines.of(files[0]) ?? (await this.engines.pick());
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
    for (const view of this.views) view.dispose();
  }

  private async thenRefresh(work: () => PromiseLike<unknown>): Promise<void> {
    try {
      await work();
    } finally {
      this.refresh();
    }
  }
}
