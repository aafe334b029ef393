import * as vscode from 'vscode';
import type { Notices } from '../notices.js';
import type { Run } from '../requests/run.js';
import { HunkBars, hunkAtCursor } from './hunk-bars.js';
import { Proposal, type SavedProposal } from './proposal.js';
import { ProposalTabs } from './proposal-tabs.js';
import { ProposedDiff } from './proposed-diff.js';
import type { Choice } from './workspace-edit.js';

export type Scope = 'all' | 'file' | 'hunk';

/** The changes that the user has yet to accept or reject. Closing a change's tab rejects what is left of it. */
export class Proposals implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly closed = new vscode.EventEmitter<Proposal>();
  readonly onDidClose = this.closed.event;

  private readonly pending = new Set<Proposal>();
  private readonly tabs = new ProposalTabs(this.pending, (proposal) => this.forget(proposal));
  private readonly bars: HunkBars;
  private readonly listening: vscode.Disposable;
  private isDeciding = false;

  constructor(
    icon: vscode.Uri,
    private readonly notices: Notices,
  ) {
    this.bars = new HunkBars(icon);
    // A rejected hunk leaves the proposed text a moment later, which would shift bars that are already in place.
    this.listening = vscode.workspace.onDidChangeTextDocument(({ document }) => {
      for (const proposal of this.pending)
        if (proposal.diff.sideAt(document.uri)?.side === 'after') this.bars.show(proposal);
    });
  }

  get runs(): Run[] {
    return [...this.pending].map(({ run }) => run);
  }

  of(run: Run): Proposal | undefined {
    return [...this.pending].find((proposal) => proposal.run === run);
  }

  /** That of the bar whose button was pressed or, without one, the proposal in view. */
  meantBy(bar?: unknown): Proposal | undefined {
    return this.bars.hunkOf(bar)?.proposal ?? this.tabs.inView;
  }

  /** It takes the place of any proposal that waits from one of the `replaced` runs. */
  async show(proposal: Proposal, column: vscode.ViewColumn, replaced: readonly Run[] = []): Promise<void> {
    const old = [...this.pending].filter(({ run }) => replaced.includes(run));
    this.pending.add(proposal);
    await proposal.diff.show(old[0]?.diff.tabs[0]?.group.viewColumn ?? column, proposal.files[0]?.hunks[0]?.line);
    this.bars.show(proposal);
    await vscode.window.tabGroups.close(old.flatMap(({ diff }) => diff.tabs));
    this.changed.fire();
  }

  async resume(run: Run, saved: SavedProposal, column: vscode.ViewColumn): Promise<void> {
    const { proposal, lost } = await Proposal.resume(run, saved);
    if (lost.length > 0)
      this.notices.warn(`Proposed edits to ${lost.join(', ')} were dropped, since their lines have changed.`);
    if (proposal.files.length > 0) await this.show(proposal, column);
  }

  /** VS Code may bring back an earlier window's tab, which nothing has the text for. */
  async closeLeftovers(): Promise<void> {
    const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs).filter(ProposedDiff.isAnyIn);
    if (tabs.length > 0 && this.pending.size === 0) await vscode.window.tabGroups.close(tabs);
  }

  /** `bar` is given by a hunk's button. Otherwise the cursor says which file or hunk is meant. */
  async decide(verdict: 'accept' | 'reject', scope: Scope, bar?: unknown): Promise<void> {
    const proposal = this.meantBy(bar);
    const hunk = proposal && (this.bars.hunkOf(bar) ?? hunkAtCursor(proposal));
    if (!proposal || !hunk || this.isDeciding) return;
    const choices: Record<Scope, readonly Choice[]> = {
      all: proposal.everything,
      file: proposal.everything.filter(({ file }) => file === hunk.file),
      hunk: [hunk],
    };
    this.isDeciding = true;
    try {
      await proposal[verdict](choices[scope]);
      if (proposal.files.length === 0) return await this.finish(proposal);
      this.tabs.refresh(proposal);
      this.bars.show(proposal);
      this.changed.fire();
    } finally {
      this.isDeciding = false;
    }
  }

  dispose(): void {
    for (const part of [this.tabs, this.bars, this.listening]) part.dispose();
  }

  private async finish({ run, diff, accepted: [path] }: Proposal): Promise<void> {
    const viewColumn = diff.tabs[0]?.group.viewColumn;
    if (path) await vscode.window.showTextDocument(await run.engine.uriOf(path), { viewColumn });
    await vscode.window.tabGroups.close(diff.tabs);
  }

  private forget(proposal: Proposal): void {
    this.pending.delete(proposal);
    this.bars.hide(proposal);
    this.closed.fire(proposal);
    this.changed.fire();
  }
}
