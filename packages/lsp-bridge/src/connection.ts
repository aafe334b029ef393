import { setMaxListeners } from 'node:events';
import { abortable, messageOf } from '@germane/core';
import type { ProcessGroup } from '@germane/workspace/internal';
import {
  CancellationTokenSource,
  createMessageConnection,
  ErrorCodes,
  LSPErrorCodes,
  type MessageConnection,
  ResponseError,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver-protocol/node';
import { ErrorResponse, ServerFailure } from './errors.js';

type Listener = (method: string, params: Readonly<Record<string, unknown>>) => void;

/** A server that keeps reporting progress, or answering other requests, gets this many times the timeout. */
const MAX_EXTENSIONS = 10;
const TICK_MS = 100;
const RETRIES = 5;
const TRY_AGAIN: readonly number[] = [LSPErrorCodes.ContentModified, LSPErrorCodes.ServerCancelled];
const EXIT_GRACE_MS = 300;

/** JSON-RPC with one process. Every wait ends: with an answer, a cancellation, or the end of the process. */
export class Connection {
  private readonly rpc: MessageConnection;
  private readonly listeners = new Set<Listener>();
  private readonly lifetime = new AbortController();
  private activityCount = 0;

  constructor(
    private readonly process: ProcessGroup,
    private readonly timeoutMs: number,
    answer: (method: string, params: unknown) => unknown,
  ) {
    this.rpc = createMessageConnection(
      new StreamMessageReader(process.child.stdout),
      new QuietWriter(process.child.stdin),
    );
    this.rpc.onRequest((method, params) => answer(method, params));
    this.rpc.onUnhandledProgress(() => this.activityCount++);
    this.rpc.onNotification((method, params) => {
      for (const listener of this.listeners) listener(method, { ...params });
    });
    this.rpc.listen();
    setMaxListeners(0, this.lifetime.signal);
    void process.ended.then((how) => this.fail(how));
  }

  get failure(): ServerFailure | undefined {
    return this.lifetime.signal.reason;
  }

  /** Returns the function that stops the listening. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** A write fails only if the process is ending, which the next wait reports. */
  notify(method: string, params: object): void {
    this.send(() => this.rpc.sendNotification(method, params)).catch(() => undefined);
  }

  /** Rejects with a `ErrorResponse` where the server answers with an error. */
  async request<T>(method: string, params: object, signal?: AbortSignal, retries = RETRIES): Promise<T> {
    const cancellation = new CancellationTokenSource();
    try {
      const answer = await this.wait(
        this.send(() => this.rpc.sendRequest<T>(method, params, cancellation.token)),
        signal,
      );
      this.activityCount++;
      return answer;
    } catch (error) {
      if (signal?.aborted && !this.failure) cancellation.cancel();
      if (!(error instanceof ResponseError)) throw error;
      if (retries > 0 && TRY_AGAIN.includes(error.code)) return this.request(method, params, signal, retries - 1);
      throw new ErrorResponse(messageOf(error), error.code === ErrorCodes.MethodNotFound);
    }
  }

  /** Kills a server that is silent for the whole timeout. That is counted in ticks, to leave out time when we were busy. */
  async wait<T>(awaited: Promise<T>, signal?: AbortSignal): Promise<T> {
    let [silentMs, totalMs, reports] = [0, 0, this.activityCount];
    const watchdog = setInterval(() => {
      silentMs = reports === this.activityCount ? silentMs + TICK_MS : 0;
      totalMs += TICK_MS;
      reports = this.activityCount;
      if (silentMs >= this.timeoutMs || totalMs >= this.timeoutMs * MAX_EXTENSIONS)
        this.fail(`did not answer in ${Math.round(totalMs / 1000)} s`);
    }, TICK_MS);
    try {
      return await abortable(abortable(awaited, this.lifetime.signal), signal);
    } finally {
      clearInterval(watchdog);
    }
  }

  /** Asks the server to exit, and kills it if it has not done so within `EXIT_GRACE_MS`. */
  async close(): Promise<void> {
    const deadline = setTimeout(() => this.process.kill(), EXIT_GRACE_MS);
    const shutdown = this.send(() => this.rpc.sendRequest('shutdown').then(() => this.rpc.sendNotification('exit')));
    await Promise.race([shutdown.catch(() => undefined), this.process.ended]);
    await this.process.ended;
    clearTimeout(deadline);
  }

  /** A closed pipe throws just before the process's exit is reported. This waits for the exit, which gives the cause. */
  private async send<T>(message: () => Promise<T>): Promise<T> {
    try {
      return await message();
    } catch (error) {
      if (error instanceof ResponseError && !this.failure) throw error;
      await this.process.ended;
      throw this.failure;
    }
  }

  private fail(how: string): void {
    this.lifetime.abort(new ServerFailure(how));
    this.process.kill();
    this.rpc.dispose();
  }
}

/** The library turns a request that it cannot write into an unhandled rejection. The end of the process reports it. */
class QuietWriter extends StreamMessageWriter {
  override write(...message: Parameters<StreamMessageWriter['write']>): Promise<void> {
    return super.write(...message).catch(() => undefined);
  }
}
