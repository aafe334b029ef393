import * as vscode from 'vscode';
import { textAfter } from './hunks.js';
import type { Proposal } from './proposal.js';
import { PROPOSED } from './proposed-diff.js';

/** Gives the tabs of waiting proposals their text, and tells the keys and buttons whether one is in view. */
export class ProposalTabs implements vscode.Disposable {
  private readonly textChanged = new vscode.EventEmitter<vscode.Uri>();
  private readonly buttons = [
    button('germane.accept', '$(check) Accept', 'Accept the proposed change', 1001),
    button('germane.reject', '$(close) Reject', 'Reject the proposed change', 1000),
  ];
  private readonly subscriptions = vscode.Disposable.from(
    ...this.buttons,
    vscode.workspace.registerTextDocumentContentProvider(PROPOSED, {
      onDidChange: this.textChanged.event,
      provideTextDocumentContent: (uri) => this.textAt(uri),
    }),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => this.onTabs(closed)),
    vscode.window.tabGroups.onDidChangeTabGroups(() => this.onTabs([])),
  );

  constructor(
    private readonly pending: ReadonlySet<Proposal>,
    private readonly onClosed: (proposal: Proposal) => void,
  ) {}

  /** The visible proposal. It need not have the focus, since the user may be reading its context beside it. */
  get inView(): Proposal | undefined {
    const { activeTabGroup, all } = vscode.window.tabGroups;
    return [activeTabGroup, ...all].flatMap(({ activeTab }) =>
      [...this.pending].filter(({ diff }) => diff.isIn(activeTab)),
    )[0];
  }

  refresh({ diff }: Proposal): void {
    for (const uri of diff.uris) this.textChanged.fire(uri);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private textAt(uri: vscode.Uri): string | undefined {
    for (const proposal of this.pending) {
      const at = proposal.diff.sideAt(uri);
      const file = at && proposal.fileAt(at.path);
      if (file) return at.side === 'before' ? file.before : textAfter(file);
    }
    return undefined;
  }

  private onTabs(closed: readonly vscode.Tab[]): void {
    if (this.pending.size === 0) return;
    for (const proposal of this.pending)
      if (closed.some((tab) => proposal.diff.isIn(tab)) && proposal.diff.tabs.length === 0) this.onClosed(proposal);
    const { inView } = this;
    const isActive = inView?.diff.isIn(vscode.window.tabGroups.activeTabGroup.activeTab) ?? false;
    void vscode.commands.executeCommand('setContext', 'germane.proposalInView', inView !== undefined);
    void vscode.commands.executeCommand('setContext', 'germane.proposalIsActive', isActive);
    for (const item of this.buttons) inView ? item.show() : item.hide();
  }
}

function button(command: string, text: string, name: string, priority: number): vscode.StatusBarItem {
  const item = vscode.window.createStatusBarItem(command, vscode.StatusBarAlignment.Right, priority);
  const backgroundColor = new vscode.ThemeColor('statusBarItem.warningBackground');
  return Object.assign(item, { command, text, name, tooltip: name, backgroundColor });
}
