import { randomUUID } from 'node:crypto';
import { realpath } from 'node:fs/promises';
import type { ChatModel } from '@germane/core';
import * as vscode from 'vscode';
import { type LanguageClient, ProgressType } from 'vscode-languageclient/node';
import { EditorLanguages } from '../lending/editor-languages.js';
import {
  CALL,
  type CallParams,
  type EditorState,
  type EventOf,
  type Input,
  type Method,
  type Output,
  type Question,
  type Questions,
} from '../protocol.js';
import { type Settled, settled, signalOf, unsettled, withToken } from '../wire.js';
import type { CallOptions } from './caller.js';
import { EngineStopped } from './engine-stopped.js';
import { clientFor, isBrokenConnection, type Launch } from './language-client.js';
import { Paths } from './paths.js';

/** One life of an engine's process, on the editor's own runtime. */
export class EngineProcess {
  private readonly models = new Map<string, ChatModel>();

  private constructor(
    private readonly client: LanguageClient,
    /** Aborted when the process has ended without being told to. */
    private readonly died: AbortSignal,
    readonly paths: Paths,
  ) {
    this.answerQuestions();
  }

  static async start(launch: Launch): Promise<EngineProcess> {
    const { folder, log } = launch;
    const life = new AbortController();
    const client = clientFor(launch, () => life.abort());
    await client.start().catch(() => Promise.reject(new EngineStopped()));
    const { root, pid } = client.initializeResult as unknown as { root: string; pid: number };
    log.info(`Process ${pid} serves ${folder.name}.`);
    return new EngineProcess(
      client,
      life.signal,
      new Paths(root, folder.uri.fsPath, await realpath(folder.uri.fsPath)),
    );
  }

  get isAlive(): boolean {
    return this.client.isRunning();
  }

  async call<M extends Method>(
    method: M,
    input: Input<M>,
    state: EditorState,
    { model, onEvent, signal }: CallOptions<M>,
  ): Promise<Output<M>> {
    const id = randomUUID();
    const params: CallParams<M> = { id, method, input, state, model: model && { id: model.id, window: model.window } };
    const listening = onEvent && this.client.onProgress(new ProgressType<EventOf<M>>(), id, onEvent);
    if (model) this.models.set(id, model);
    try {
      const outcome = await withToken(new vscode.CancellationTokenSource(), signal, (token) =>
        this.client.sendRequest<Settled<Output<M>>>(CALL, params, token),
      );
      return unsettled(outcome);
    } catch (error) {
      signal?.throwIfAborted();
      if (this.isAlive && !isBrokenConnection(error)) throw error;
      await this.stop();
      throw new EngineStopped();
    } finally {
      listening?.dispose();
      this.models.delete(id);
    }
  }

  /** One that does not end in time is killed by the client, which has logged that. */
  stop(): Promise<void> {
    return this.client.dispose().catch(() => undefined);
  }

  private answerQuestions(): void {
    const languages = new EditorLanguages(this.paths);
    this.on('germane/places', ({ question, at }) => languages.places(question, at));
    this.on('germane/hover', ({ at }) => languages.hover(at));
    this.on('germane/diagnostics', ({ path }) => languages.diagnostics(path));
    this.on('germane/countTokens', async ({ call, messages }, signal) =>
      this.modelOf(call).countTokens?.(messages, signal),
    );
    this.on('germane/stream', async ({ call, token, messages }, signal) => {
      for await (const part of this.modelOf(call).stream(messages, signal))
        await this.client.sendProgress(new ProgressType(), token, part);
      return null;
    });
  }

  private on<Q extends Question>(
    question: Q,
    answer: (input: Questions[Q]['input'], signal: AbortSignal) => Promise<Questions[Q]['output'] | undefined>,
  ): void {
    this.client.onRequest<Settled<unknown>, never>(
      question,
      (input: Questions[Q]['input'], token: vscode.CancellationToken) =>
        settled(async () => (await answer(input, AbortSignal.any([signalOf(token), this.died]))) ?? null),
    );
  }

  private modelOf(call: string): ChatModel {
    const model = this.models.get(call);
    if (!model) throw new Error('The request that lent this model has ended.');
    return model;
  }
}
