import { messageOf } from '@germane/core';
import type { Engine } from '@germane/engine';
import { TextConnection } from '@germane/service/internal/tools/text/text-connection';
import { watchAndWarmUp } from '@germane/service/internal/watch';
import { printToStderr } from '../terminal.js';

export interface OpenWorkspace {
  readonly engine: Engine;
  readonly directory: string;
  readonly asText: TextConnection;
}

interface Held extends OpenWorkspace {
  readonly calls: Set<Promise<unknown>>;
  readonly closing: AbortController;
}

/** The workspace that the server answers for. It changes when the client's roots do. */
export class ServedWorkspace {
  /** Rejected while the folder cannot be opened, so that each call reports why. */
  private current?: Promise<Held>;
  private readonly replaced: Promise<void>[] = [];

  constructor(
    private readonly firstDirectory: string,
    private readonly openEngine: (directory: string) => Promise<Engine>,
  ) {}

  /** Calls that come from now on wait for the folder, and are answered for it. */
  moveTo(folder: Promise<string>): void {
    const before = this.current?.catch(() => undefined);
    this.current = (async () => {
      const [held, directory] = await Promise.all([before, folder]);
      if (held?.directory === directory) return held;
      if (held) this.replaced.push(release(held));
      return this.open(directory);
    })();
    this.current.catch((error) => printToStderr(messageOf(error), 'warning:'));
  }

  async use<T>(work: (open: OpenWorkspace) => Promise<T>): Promise<T> {
    const held = await this.held();
    const call = work(held);
    held.calls.add(call);
    return call.finally(() => held.calls.delete(call));
  }

  /** Waits for the calls that are running. It rejects if the last folder could not be opened. */
  async close(): Promise<void> {
    try {
      await release(await this.held());
    } finally {
      await Promise.all(this.replaced);
    }
  }

  private held(): Promise<Held> {
    this.current ??= this.open(this.firstDirectory);
    return this.current;
  }

  private async open(directory: string): Promise<Held> {
    const engine = await this.openEngine(directory);
    const closing = new AbortController();
    // Without a watcher, each request still brings the index up to date first.
    watchAndWarmUp(engine, closing.signal).subscribe({ error: (error) => printToStderr(messageOf(error), 'warning:') });
    return { engine, directory, asText: new TextConnection(), calls: new Set(), closing };
  }
}

async function release({ engine, calls, closing }: Held): Promise<void> {
  closing.abort();
  await Promise.allSettled(calls);
  await engine.dispose();
}
