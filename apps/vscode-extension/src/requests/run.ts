import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { ChatModel } from '@germane/core';
import type { Answer } from '@germane/engine';
import type { Choices, Phase, RequestView } from '@germane/panel/protocol';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { BasisReader } from '../places/basis.js';
import { Attempt, type Prepared } from './attempt.js';
import { failureOf } from './failure.js';
import type { Job } from './job.js';
import type { Changes } from './live-view.js';
import { RunState } from './run-state.js';
import { linkedPaths, shownAnswer, shownPack } from './shown-answer.js';

export interface ChosenModel {
  readonly name: string;
  /** Absent for the user's own endpoint, which the engine reaches by itself. */
  readonly editorModel?: ChatModel;
  /** The user chose it, and VS Code no longer has it. */
  readonly isMissing?: boolean;
}

export interface RunOptions extends Pick<RequestView, 'task' | 'title' | 'subtitle' | 'earlier'> {
  /** Absent for a turn of the chat view, which VS Code keeps. */
  readonly job?: Job;
  /** These three are called for each attempt, since the files and the chosen model may change in between. */
  prepare(purpose: 'build' | 'send'): Promise<Prepared>;
  basisReader(): BasisReader;
  model(): Promise<ChosenModel | undefined>;
  maySend(model: ChosenModel): Promise<boolean>;
  /** Gets the finished answer. If it rejects, the request counts as failed. */
  onAnswer?(answer: Answer): Promise<void>;
  onError(error: unknown): void;
  followUp?(text: string): Promise<void>;
  fixFinding?(index: number): Promise<void>;
}

/** The questions for a language server pass through the thread that draws the page, so the page gets a head start. */
const PAINT_MS = 80;

type Work = (attempt: Attempt, read: BasisReader, diff: Promise<RequestView['diff']>) => Promise<Phase>;

/** One request, from the user's words to the answer. It lives in the extension, and so survives a restart of the engine. */
export class Run extends RunState {
  private latest = new AbortController();

  constructor(
    readonly engine: FolderEngine,
    readonly options: RunOptions,
  ) {
    const { task, title, subtitle, earlier } = options;
    const canFollowUp = Boolean(earlier?.length);
    const blank = { phase: { kind: 'gathering' }, packs: [], choices: {}, answer: '' } as const;
    super({ id: randomUUID(), task, title, subtitle, earlier, canFollowUp, ...blank });
  }

  /** Builds the prompt and sends nothing. Only the first prompt of a run is logged. */
  build(choices: Choices = this.view.choices): Promise<Phase> {
    const isFirst = this.view.packs.length === 0;
    const record = this.logIds.length === 0;
    return this.start('build', { choices }, async (attempt, read) => {
      // Asking for the model is a call to VS Code's window, and a language server may take a second.
      const preliminary = isFirst && this.view.task === 'edit' && this.showPreliminary(attempt);
      const [model] = await Promise.all([this.chooseModel(attempt.signal), preliminary]);
      return this.pack(attempt, read, model, record);
    });
  }

  /** With no model, or if the user declines to send, this only builds the prompt. */
  send(): Promise<Phase> {
    const changes = this.finished ? { isEarlierAnswer: true } : { answer: '', notices: [] };
    return this.start('send', changes, async (attempt, read, diff) => {
      const model = await this.chooseModel(attempt.signal);
      if (!model || model.isMissing || !(await this.options.maySend(model)))
        return this.pack(attempt, read, model, true);
      const answer = await this.stream(attempt, read, model);
      const shown = shownAnswer(answer, await diff);
      const basis = await read(linkedPaths({ ...this.view, ...shown }));
      attempt.signal.throwIfAborted();
      this.finished = { shown, basis };
      this.showFinished({ isEarlierAnswer: false, canFollowUp: this.options.followUp !== undefined });
      await this.options.onAnswer?.(answer);
      return { kind: 'done' };
    });
  }

  cancel(): void {
    if (!this.isBusy) return;
    this.latest.abort();
    this.end({ kind: 'cancelled' });
  }

  /** Cancels the previous attempt, which can then no longer change the view. It never rejects. */
  private async start(purpose: 'build' | 'send', changes: Changes, work: Work): Promise<Phase> {
    this.latest.abort();
    this.latest = new AbortController();
    const { signal } = this.latest;
    this.update({ ...changes, phase: { kind: 'gathering' }, isPreliminary: false });
    let diff: Promise<RequestView['diff']> | undefined;
    let phase: Phase;
    try {
      const read = this.options.basisReader();
      const prepared = await this.options.prepare(purpose);
      if (prepared.subtitle) this.update({ subtitle: prepared.subtitle }, signal);
      const attempt = new Attempt(this.engine, prepared, this.view.choices, signal);
      diff = attempt.diff();
      // An answer's findings belong to its own diff, which therefore stays until there is another answer.
      void diff.then((files) => files && !this.finished && this.update({ diff: files }, signal));
      phase = await work(attempt, read, diff);
    } catch (error) {
      if (!signal.aborted) this.options.onError(error);
      phase = { kind: 'failed', ...failureOf(error) };
    }
    await diff;
    if (signal.aborted) return { kind: 'cancelled' };
    this.end(phase);
    return phase;
  }

  private async chooseModel(signal: AbortSignal): Promise<ChosenModel | undefined> {
    const model = await this.options.model();
    this.update({ model: model && !model.isMissing ? model.name : '' }, signal);
    return model;
  }

  private async showPreliminary(attempt: Attempt): Promise<void> {
    const pack = await attempt.pack({ record: false, precise: false });
    this.update({ packs: [pack], phase: { kind: 'ready' }, isPreliminary: true }, attempt.signal);
    await setTimeout(PAINT_MS);
  }

  private async pack(
    attempt: Attempt,
    read: BasisReader,
    model: ChosenModel | undefined,
    record: boolean,
  ): Promise<Phase> {
    const pack = await attempt.pack({ record }, model?.editorModel);
    attempt.signal.throwIfAborted();
    this.showPacks([pack], read);
    if (model?.isMissing) return { kind: 'no-model', missing: model.name };
    return { kind: model ? 'ready' : 'no-model' };
  }

  private stream(attempt: Attempt, read: BasisReader, { editorModel }: ChosenModel): Promise<Answer> {
    let hasBegun = false;
    return attempt.answer(editorModel, (event) => {
      if (event.kind === 'pack') {
        this.showPacks([...this.view.packs.slice(0, event.part - 1), shownPack(event.pack)], read);
        this.update({ phase: { kind: 'streaming' } });
      }
      if (event.kind !== 'text' && event.kind !== 'notice') return;
      if (!hasBegun) this.beginAnswer();
      hasBegun = true;
      if (event.kind === 'text') this.post({ kind: 'text', id: this.view.id, text: event.text });
      else this.update({ notices: [...(this.view.notices ?? []), event.text] });
    });
  }
}
