import type { Pack } from '@germane/core';
import type { Phase, RequestView, ShownFinding } from '@germane/panel/protocol';
import type { Basis, BasisReader } from '../places/basis.js';
import { type Changes, LiveView } from './live-view.js';
import { linkedPaths, type ShownAnswer } from './shown-answer.js';

export interface FinishedAnswer {
  readonly shown: ShownAnswer;
  readonly basis: Basis;
}

/** What a run keeps from one attempt to the next, and which of it the view shows. */
export class RunState extends LiveView {
  /** The last answer that arrived whole. An attempt that fails or is stopped goes back to it. */
  finished?: FinishedAnswer;
  /** The entries of the request log that hold its last logged prompts. */
  logIds: readonly number[] = [];
  private promptBasis: Promise<Basis> = Promise.resolve([]);
  private isShowingFinished = false;

  get isBusy(): boolean {
    return ['gathering', 'streaming'].includes(this.view.phase.kind);
  }

  /** What the lines of the answer on show count in, or those of the prompt. */
  async basis(ofPrompt = false): Promise<Basis> {
    return this.finished && this.isShowingFinished && !ofPrompt ? this.finished.basis : this.promptBasis;
  }

  /** Takes up the state that the same request had in an earlier window. */
  resume(view: RequestView, logIds: readonly number[], finished?: FinishedAnswer): void {
    [this.view, this.logIds, this.finished] = [view, logIds, finished];
    this.promptBasis = Promise.resolve(finished?.basis ?? []);
    if (finished) this.showFinished({ isEarlierAnswer: this.isBusy || Boolean(view.isEarlierAnswer) });
    this.end(this.isBusy ? { kind: 'cancelled' } : view.phase);
  }

  /** Replaces the finished answer's findings with the same ones, where their lines now are. */
  moveFindings(findings: readonly ShownFinding[]): void {
    if (!this.finished) return;
    this.finished = { ...this.finished, shown: { ...this.finished.shown, findings } };
    if (this.isShowingFinished) this.update({ findings });
  }

  protected end(phase: Phase): void {
    if (this.finished && !this.isShowingFinished) this.showFinished({ isEarlierAnswer: true });
    this.update({ phase, isPreliminary: false });
  }

  protected showPacks(packs: readonly Pack[], read: BasisReader): void {
    const logIds = packs.flatMap(({ logId }) => logId ?? []);
    if (logIds.length > 0) this.logIds = logIds;
    this.update({ packs });
    this.promptBasis = read(linkedPaths(this.view));
  }

  /** Clears the view for an answer that has begun to arrive. */
  protected beginAnswer(): void {
    this.isShowingFinished = false;
    this.update({ answer: '', findings: undefined, notices: [], isEarlierAnswer: false });
  }

  protected showFinished(changes: Changes): void {
    this.isShowingFinished = true;
    this.update({ ...this.finished?.shown, ...changes });
  }
}
