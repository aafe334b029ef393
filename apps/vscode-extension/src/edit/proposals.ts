import type { Advice } from '@germane/core';
import type { Params } from '@germane/service/internal/protocol';
import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { Notices } from '../notices.js';
import { failureOf } from '../requests/failure.js';
import { PROPOSED, ProposedDiff } from './proposed-diff.js';
import { applyInEditor } from './workspace-edit.js';

interface Proposal {
  readonly engine: FolderEngine;
  readonly reply: Params<'propose'>;
  readonly diff: ProposedDiff;
  isBeingApplied?: boolean;
}

/** The changes that the user has yet to accept or reject. Closing a change's tab rejects it. */
export class Proposals implements vscode.Disposable {
  private readonly pending = new Set<Proposal>();
  private readonly buttons = [
    button('germane.accept', '$(check) Accept', 'Accept the proposed change', 1001),
    button('germane.reject', '$(close) Reject', 'Reject the proposed change', 1000),
  ];
  private readonly subscriptions = vscode.Disposable.from(
    ...this.buttons,
    vscode.workspace.registerTextDocumentContentProvider(PROPOSED, {
      provideTextDocumentContent: (uri) => [...this.pending].flatMap(({ diff }) => diff.textOf(uri) ?? [])[0],
    }),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => this.onTabs(closed)),
    vscode.window.tabGroups.onDidChangeTabGroups(() => this.onTabs([])),
  );

  constructor(private readonly notices: Notices) {}

  /** A refusal that `force` lifts is shown with a button that does so. Any other is thrown. */
  async offer(engine: FolderEngine, reply: Params<'propose'>, column: vscode.ViewColumn): Promise<void> {
    try {
      await this.show(engine, reply, column);
    } catch (error) {
      if ((error as Advice).action !== 'force-edit') throw error;
      const showAnyway = this.notices.showingErrors(() => this.show(engine, { ...reply, force: true }, column));
      void this.notices.fail(failureOf(error), 'Show Anyway').then((action) => action && showAnyway());
    }
  }

  private async show(engine: FolderEngine, reply: Params<'propose'>, column: vscode.ViewColumn): Promise<void> {
    const { files, warnings } = await engine.call('propose', reply);
    const diff = new ProposedDiff(files);
    this.pending.add({ engine, reply, diff });
    await diff.show(column);
    this.notices.warn(...warnings);
  }

  /** The reply is matched again, since the files may have changed. If it no longer fits, the proposal stays. */
  async accept(): Promise<void> {
    const proposal = this.inView;
    if (!proposal || proposal.isBeingApplied) return;
    const { engine, reply, diff } = proposal;
    const viewColumn = diff.tabs[0]?.group.viewColumn;
    proposal.isBeingApplied = true;
    try {
      const { files } = await engine.call('propose', reply);
      await applyInEditor(files, await engine.paths());
      const changed = files.find(({ change }) => change !== 'deleted');
      if (changed) await vscode.window.showTextDocument(await engine.uriOf(changed.path), { viewColumn });
      await vscode.window.tabGroups.close(diff.tabs);
    } finally {
      proposal.isBeingApplied = false;
    }
  }

  async reject(): Promise<void> {
    await vscode.window.tabGroups.close(this.inView?.diff.tabs ?? []);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** The visible proposal. It need not have the focus, since the user may be reading its context beside it. */
  private get inView(): Proposal | undefined {
    const { activeTabGroup, all } = vscode.window.tabGroups;
    return [activeTabGroup, ...all].flatMap(({ activeTab }) =>
      [...this.pending].filter(({ diff }) => diff.isIn(activeTab)),
    )[0];
  }

  private onTabs(closed: readonly vscode.Tab[]): void {
    if (this.pending.size === 0) return;
    for (const proposal of this.pending)
      if (closed.some((tab) => proposal.diff.isIn(tab)) && proposal.diff.tabs.length === 0)
        this.pending.delete(proposal);
    const isInView = this.inView !== undefined;
    void vscode.commands.executeCommand('setContext', 'germane.proposalInView', isInView);
    for (const item of this.buttons) isInView ? item.show() : item.hide();
  }
}

function button(command: string, text: string, name: string, priority: number): vscode.StatusBarItem {
  const item = vscode.window.createStatusBarItem(command, vscode.StatusBarAlignment.Right, priority);
  const backgroundColor = new vscode.ThemeColor('statusBarItem.warningBackground');
  return Object.assign(item, { command, text, name, tooltip: name, backgroundColor });
}
