import type { IndexProgress, IndexReport } from '@germane/engine';
import type { Caller, Params } from '@germane/service/internal/protocol';
import { EngineStopped } from '../connection/engine-stopped.js';
import { type Failure, failureOf } from '../requests/failure.js';

export type IndexState =
  | IndexProgress
  | { readonly phase: 'done'; readonly report: IndexReport }
  | { readonly phase: 'starting' | 'paused' }
  | ({ readonly phase: 'failed' } & Failure);

/** After this many crashes with no finished index between them, the engine is not restarted until the user asks. */
const MAX_CRASHES = 4;

/** Keeps one folder's index up to date. It runs one job at a time: starting another cancels the last. */
export class FolderIndexer {
  state: IndexState = { phase: 'paused' };
  private job = new AbortController();

  constructor(
    private readonly engine: Caller,
    private readonly onChange: () => void,
  ) {}

  /** Runs until the next job starts, and restarts an engine that crashes. It never rejects. */
  async watch(): Promise<void> {
    const signal = this.begin();
    let crashes = 0;
    const onEvent = (report: IndexReport): void => {
      crashes = 0;
      this.set({ phase: 'done', report }, signal);
    };
    while (!signal.aborted) {
      try {
        await this.engine.call('watch', undefined, { signal, onEvent, onProgress: (step) => this.set(step, signal) });
      } catch (error) {
        if (!(error instanceof EngineStopped) || ++crashes >= MAX_CRASHES)
          return this.set({ phase: 'failed', ...failureOf(error) }, signal);
      }
    }
  }

  async update(options: Params<'index'>): Promise<IndexReport> {
    const signal = this.begin();
    try {
      const report = await this.engine.call('index', options, { signal, onProgress: (step) => this.set(step, signal) });
      signal.throwIfAborted();
      this.set({ phase: 'done', report }, signal);
      return report;
    } catch (error) {
      this.set({ phase: 'failed', ...failureOf(error) }, signal);
      throw error;
    }
  }

  /** What has been indexed is kept. */
  pause(): void {
    this.begin('paused');
  }

  private begin(phase: 'starting' | 'paused' = 'starting'): AbortSignal {
    this.job.abort();
    this.job = new AbortController();
    this.set({ phase }, this.job.signal);
    return this.job.signal;
  }

  private set(state: IndexState, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.state = state;
    this.onChange();
  }
}
