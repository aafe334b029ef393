import type { IndexProgress, IndexReport } from '@germane/engine';
import type { Caller, Params } from '@germane/service/internal/protocol';
import { EngineStopped } from '../connection/engine-stopped.js';
import { type Trouble, troubleOf } from '../requests/trouble.js';

export type IndexState =
  | IndexProgress
  | { readonly phase: 'done'; readonly report: IndexReport }
  | { readonly phase: 'starting' | 'paused' }
  | ({ readonly phase: 'failed' } & Trouble);

/** An engine that stops this often without once finishing the index is left alone until the user asks again. */
const MAX_STOPS = 4;

/** Keeps one folder's index up to date. It does one thing at a time, and a new order cancels the last. */
export class IndexKeeper {
  state: IndexState = { phase: 'paused' };
  private order = new AbortController();

  constructor(
    private readonly engine: Caller,
    private readonly onChange: () => void,
  ) {}

  /** Lasts until the next order, and brings back an engine that stops. It never rejects. */
  async watch(): Promise<void> {
    const signal = this.begin();
    let stops = 0;
    const onEvent = (report: IndexReport): void => {
      stops = 0;
      this.set({ phase: 'done', report }, signal);
    };
    while (!signal.aborted) {
      try {
        await this.engine.call('watch', undefined, { signal, onEvent, onProgress: (step) => this.set(step, signal) });
      } catch (error) {
        if (!(error instanceof EngineStopped) || ++stops >= MAX_STOPS)
          return this.set({ phase: 'failed', ...troubleOf(error) }, signal);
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
      this.set({ phase: 'failed', ...troubleOf(error) }, signal);
      throw error;
    }
  }

  /** What has been indexed is kept. */
  pause(): void {
    this.begin('paused');
  }

  private begin(phase: 'starting' | 'paused' = 'starting'): AbortSignal {
    this.order.abort();
    this.order = new AbortController();
    this.set({ phase }, this.order.signal);
    return this.order.signal;
  }

  private set(state: IndexState, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.state = state;
    this.onChange();
  }
}
