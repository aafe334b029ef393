import { followDiffLine } from '@germane/changes/internal';
import { type FileDiff, type Finding, splitLines } from '@germane/core';
import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import { isInside } from '../connection/paths.js';

/** A review's findings, as comments beside the lines that they are about. */
export class Annotations implements vscode.Disposable {
  private controller?: vscode.CommentController;
  private readonly threads = new Map<
    vscode.CommentThread,
    { readonly engine: FolderEngine; readonly finding: Finding }
  >();

  constructor(private readonly icon: vscode.Uri) {}

  /** Replaces the folder's earlier findings. */
  async show(engine: FolderEngine, findings: readonly Finding[], diff: readonly FileDiff[]): Promise<void> {
    for (const [thread, about] of this.threads) if (about.engine === engine) this.dismiss(thread);
    for (const finding of findings) {
      const place = await placeOf(engine, finding, diff);
      if (place) this.threads.set(this.thread(place, finding), { engine, finding });
    }
  }

  findingOf(thread: vscode.CommentThread): Finding | undefined {
    return this.threads.get(thread)?.finding;
  }

  dismiss(thread: vscode.CommentThread): void {
    this.threads.delete(thread);
    thread.dispose();
  }

  clear(): void {
    for (const thread of this.threads.keys()) this.dismiss(thread);
  }

  dispose(): void {
    this.controller?.dispose();
  }

  private thread(
    { uri, range }: vscode.Location,
    { severity, title, reason, suggestedFix }: Finding,
  ): vscode.CommentThread {
    this.controller ??= vscode.comments.createCommentController('germane', 'Germane');
    const comment: vscode.Comment = {
      author: { name: 'Germane', iconPath: this.icon },
      label: severity,
      // A string is shown as plain text, so nothing that the model wrote becomes a link or an image.
      body: suggestedFix ? `${reason}\n\nSuggested fix: ${suggestedFix}` : reason,
      mode: vscode.CommentMode.Preview,
    };
    const thread = this.controller.createCommentThread(uri, range, [comment]);
    thread.label = title;
    thread.canReply = false;
    thread.collapsibleState = vscode.CommentThreadCollapsibleState.Expanded;
    return thread;
  }
}

async function placeOf(
  engine: FolderEngine,
  { anchored, file, line }: Finding,
  diff: readonly FileDiff[],
): Promise<vscode.Location | undefined> {
  if (!anchored || !file || !line || !isInside(file)) return undefined;
  // A file from a past commit may no longer exist. Its findings then appear only in the panel.
  const document = await vscode.workspace.openTextDocument(await engine.uriOf(file)).then(undefined, () => undefined);
  const today = document && followDiffLine(file, line, diff, splitLines(document.getText()));
  return document && today ? new vscode.Location(document.uri, document.lineAt(today - 1).range) : undefined;
}
