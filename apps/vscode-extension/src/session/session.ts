import * as vscode from 'vscode';
import type { Engines } from '../connection/engines.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { SavedProposal } from '../edit/proposal.js';
import type { Proposals } from '../edit/proposals.js';
import type { Panel } from '../panel/panel.js';
import type { Job } from '../requests/job.js';
import type { Run } from '../requests/run.js';
import type { Runs } from '../requests/runs.js';
import type { Annotations } from '../review/annotations.js';
import type { Drafts, DraftTexts } from './drafts.js';
import { resumeRun, type SavedRun, savedRun } from './saved-run.js';
import { SessionFile } from './session-file.js';

interface Parts {
  readonly engines: Engines;
  readonly runs: Runs;
  readonly panel: Panel;
  readonly proposals: Proposals;
  readonly annotations: Annotations;
  readonly drafts: Drafts;
  readonly log: vscode.LogOutputChannel;
  runOf(engine: FolderEngine, job: Job): Run;
}

interface State {
  readonly drafts: DraftTexts;
  readonly runs: readonly (SavedRun & {
    readonly isInPanel: boolean;
    readonly proposal?: SavedProposal;
    /** Of a review that has comments: the positions of the findings that no longer have one. */
    readonly dismissed?: readonly number[];
  })[];
}

const SAVE_DELAY_MS = 300;

/** Carries the panel's request, a review's comments, waiting diffs and typed text over a reload. */
export class Session implements vscode.Disposable {
  /** Settles when the earlier window's work is back. It never rejects. */
  private readonly restored: Promise<void>;
  private readonly file: SessionFile<State>;
  private readonly listening: vscode.Disposable;
  private timer?: NodeJS.Timeout;

  constructor(
    storage: vscode.Uri,
    private readonly parts: Parts,
  ) {
    const { runs, panel, proposals, annotations, drafts, log } = parts;
    const workspace = vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.[0]?.uri;
    this.file = new SessionFile(vscode.Uri.joinPath(storage, 'sessions').fsPath, String(workspace));
    this.restored = this.restore().catch((error) => log.error("The earlier window's work was not restored.", error));
    const events = [
      runs.onDidEnd,
      panel.onDidChange,
      proposals.onDidChange,
      annotations.onDidChange,
      drafts.onDidChange,
    ];
    this.listening = vscode.Disposable.from(...events.map((event) => event(() => this.saveSoon())));
  }

  dispose(): void {
    this.listening.dispose();
    if (this.timer) this.save();
  }

  private async restore(): Promise<void> {
    const { engines, panel, proposals, annotations, drafts, runOf } = this.parts;
    const state = await this.file.read();
    drafts.texts = { ...state?.drafts, ...drafts.texts };
    await proposals.closeLeftovers();
    for (const saved of state?.runs ?? []) {
      const engine = engines.of(vscode.Uri.parse(saved.folder));
      if (!engine) continue;
      const run = runOf(engine, saved.job);
      await resumeRun(run, saved);
      if (saved.isInPanel) panel.resume(run);
      if (saved.dismissed) await annotations.show(run, saved.dismissed);
      if (saved.proposal) await proposals.resume(run, saved.proposal, panel.otherColumn);
    }
  }

  /** Nothing is saved until the file has been restored, which would lose what is still to come. */
  private async saveSoon(): Promise<void> {
    await this.restored;
    this.timer ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  private save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { panel, proposals, annotations, drafts, log } = this.parts;
    const runs = [...new Set([...annotations.runs, ...proposals.runs, panel.shownRun ?? []].flat())].flatMap((run) => {
      const saved = savedRun(run);
      const roles = { isInPanel: run === panel.shownRun, proposal: proposals.of(run)?.saved() };
      return saved ? { ...saved, ...roles, dismissed: annotations.dismissedOf(run) } : [];
    });
    try {
      const isEmpty = runs.length === 0 && !Object.values(drafts.texts).some(Boolean);
      this.file.write(isEmpty ? undefined : { drafts: drafts.texts, runs });
    } catch (error) {
      log.error("This window's work was not saved, and will not outlast a reload.", error);
    }
  }
}
