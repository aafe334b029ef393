import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Engine, type EngineOptions } from '@germane/engine';
import type { Setup } from '../editor-state.js';

interface Opened {
  readonly settingsKey: string;
  readonly engine: Promise<Engine>;
  readonly calls: Set<Promise<unknown>>;
  readonly closing: AbortController;
}

/** The engine for the latest settings. When they change, the old engine finishes its calls and is then closed. */
export class CurrentEngine {
  private opened?: Opened;

  constructor(
    private readonly root: string,
    private readonly options: Omit<EngineOptions, 'settings'>,
  ) {}

  /** `closing` is aborted when other settings replace this engine. */
  use<T>(setup: Setup, work: (engine: Engine, closing: AbortSignal) => Promise<T>): Promise<T> {
    const { engine, calls, closing } = this.openedWith(setup);
    const call = engine.then((open) => work(open, closing.signal));
    calls.add(call);
    return call.finally(() => calls.delete(call));
  }

  async dispose(): Promise<void> {
    const { opened } = this;
    this.opened = undefined;
    if (!opened) return;
    opened.closing.abort();
    await Promise.allSettled(opened.calls);
    // If the engine failed to open, its callers already have the error.
    await opened.engine.then(
      (engine) => engine.dispose(),
      () => undefined,
    );
  }

  private openedWith(setup: Setup): Opened {
    const changedAt = statSync(join(this.root, '.germane.json'), { throwIfNoEntry: false })?.ctimeMs;
    const settingsKey = JSON.stringify([setup, changedAt]);
    if (this.opened?.settingsKey === settingsKey) return this.opened;
    this.dispose().catch(console.error);
    const env = { ...(this.options.env ?? process.env), ...setup.keys };
    const engine = Engine.open({ ...this.options, env, settings: setup.settings });
    // The cause may be a file that the key does not cover, such as the user's settings, so the next call tries again.
    engine.catch(() => {
      if (this.opened?.engine === engine) this.opened = undefined;
    });
    this.opened = { settingsKey, engine, calls: new Set(), closing: new AbortController() };
    return this.opened;
  }
}
