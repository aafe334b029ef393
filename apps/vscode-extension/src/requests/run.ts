import assert from 'node:assert';
import { randomUUID } from 'node:crypto';
import { type ChatModel, codeOf, type Pack } from '@germane/core';
import type { Answer } from '@germane/engine';
import { type Choices, type HostMessage, type Phase, type RequestView, viewAfter } from '@germane/panel/protocol';
import type { Caller, EventOf, Params } from '@germane/service/internal/protocol';
import { warningsOf } from './editor-words.js';
import { failureOf } from './failure.js';

type Request = Params<'pack'>;

export interface ChosenModel {
  readonly name: string;
  /** Absent for the user's own endpoint, which the engine reaches by itself. */
  readonly editorModel?: ChatModel;
}

export interface RunOptions extends Pick<RequestView, 'title' | 'subtitle'> {
  readonly request: Request;
  /** Used instead if the engine withholds the request's file. */
  readonly fallback?: Request;
  /** Called for each attempt, since the user may choose another model in between. */
  model(): Promise<ChosenModel | undefined>;
  maySend(model: ChosenModel): Promise<boolean>;
  /** Gets the finished answer. If it rejects, the request counts as failed. */
  onAnswer?(answer: Answer): Promise<void>;
  onError(error: unknown): void;
}

type Changes = Partial<Omit<RequestView, 'id'>>;

/** One request, from the user's words to the answer. It lives in the extension, and so survives a restart of the engine. */
export class Run {
  view: RequestView;
  private readonly listeners = new Set<(message: HostMessage) => void>();
  private attempt = new AbortController();
  private diff?: Promise<void>;

  constructor(
    private readonly engine: Caller,
    private readonly options: RunOptions,
  ) {
    const { title, subtitle, request } = options;
    const phase = { kind: 'gathering' } as const;
    this.view = { id: randomUUID(), task: request.task, title, subtitle, phase, packs: [], choices: {}, answer: '' };
  }

  listen(listener: (message: HostMessage) => void): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => void this.listeners.delete(listener) };
  }

  /** Builds the prompt and sends nothing. Only the first prompt of a run is logged. */
  build(choices: Choices = this.view.choices): Promise<Phase> {
    const record = this.view.packs.length === 0;
    return this.startAttempt({ choices }, (model, signal) => this.pack(model, record, signal));
  }

  /** With no model, or if the user declines to send, this only builds the prompt. */
  send(): Promise<Phase> {
    this.post({ kind: 'show', request: { ...this.view, answer: '', findings: undefined, notices: [] } });
    return this.startAttempt({}, async (model, signal) =>
      model && (await this.options.maySend(model)) ? this.answer(model, signal) : this.pack(model, true, signal),
    );
  }

  cancel(): void {
    if (!['gathering', 'streaming'].includes(this.view.phase.kind)) return;
    this.attempt.abort();
    this.update({ phase: { kind: 'cancelled' } });
  }

  /** Cancels the previous attempt, which can then no longer change the view. It never rejects. */
  private async startAttempt(
    changes: Changes,
    work: (model: ChosenModel | undefined, signal: AbortSignal) => Promise<Phase>,
  ): Promise<Phase> {
    this.attempt.abort();
    this.attempt = new AbortController();
    const { signal } = this.attempt;
    this.update({ ...changes, phase: { kind: 'gathering' } });
    this.diff = this.showDiff(signal);
    const phase = await this.options
      .model()
      .then((model) => {
        this.update({ model: model?.name ?? '' }, signal);
        return work(model, signal);
      })
      .catch((error: unknown): Phase => {
        if (!signal.aborted) this.options.onError(error);
        return { kind: 'failed', ...failureOf(error) };
      });
    await this.diff;
    this.update({ phase }, signal);
    return signal.aborted ? { kind: 'cancelled' } : phase;
  }

  private async pack(model: ChosenModel | undefined, record: boolean, signal: AbortSignal): Promise<Phase> {
    const pack = await this.withFallback((request) =>
      this.engine.call('pack', { ...request, record }, { model: model?.editorModel, signal }),
    );
    this.update({ packs: [withEditorWords(pack)] }, signal);
    return { kind: model ? 'ready' : 'no-model' };
  }

  private async answer({ editorModel }: ChosenModel, signal: AbortSignal): Promise<Phase> {
    let answer: Answer | undefined;
    const onEvent = (event: EventOf<'answer'>): void => {
      if (event.kind === 'done') answer = event.answer;
      else if (!signal.aborted) this.showEvent(event);
    };
    await this.withFallback((request) => this.engine.call('answer', request, { model: editorModel, onEvent, signal }));
    signal.throwIfAborted();
    assert(answer, 'An answer ends with `done`.');
    const inPacks = new Set(answer.packs.flatMap(({ warnings }) => warnings));
    const verdict = answer.findings && !answer.complete ? ['The review is incomplete.', ...answer.gaps] : [];
    const notices = new Set([...verdict, ...answer.warnings.filter((warning) => !inPacks.has(warning))]);
    // The panel shows an empty list as an all-clear, which an incomplete review has not earned.
    const findings = answer.complete || answer.findings?.length ? answer.findings : undefined;
    this.update({ answer: answer.text, findings, notices: warningsOf({ ...answer, warnings: [...notices] }) });
    await this.diff;
    await this.options.onAnswer?.(answer);
    return { kind: 'done' };
  }

  private showEvent(event: EventOf<'answer'>): void {
    const { id, packs, notices = [] } = this.view;
    if (event.kind === 'pack')
      this.update({
        packs: [...packs.slice(0, event.part - 1), withEditorWords(event.pack)],
        phase: { kind: 'streaming' },
      });
    else if (event.kind === 'text') this.post({ kind: 'text', id, text: event.text });
    else if (event.kind === 'notice') this.update({ notices: [...notices, event.text] });
  }

  /** An error is ignored here, since the request fails with the same one and reports it. */
  private async showDiff(signal: AbortSignal): Promise<void> {
    const { request } = this.options;
    if (request.task !== 'review') return;
    const diff = await this.engine.call('diff', { change: request.change }, { signal }).then(
      ({ files }) => files,
      () => [],
    );
    this.update({ diff }, signal);
  }

  private async withFallback<T>(call: (request: Request) => Promise<T>): Promise<T> {
    const [{ request, fallback }, { choices }] = [this.options, this.view];
    try {
      return await call({ ...request, ...choices });
    } catch (error) {
      if (!fallback || codeOf(error) !== 'file-withheld') throw error;
      return call({ ...fallback, ...choices });
    }
  }

  private update(changes: Changes, signal?: AbortSignal): void {
    if (!signal?.aborted) this.post({ kind: 'update', id: this.view.id, changes });
  }

  private post(message: HostMessage): void {
    this.view = viewAfter(this.view, message) ?? this.view;
    for (const listener of this.listeners) listener(message);
  }
}

function withEditorWords(pack: Pack): Pack {
  return { ...pack, warnings: warningsOf(pack) };
}
