import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Engine, type EngineOptions } from '@germane/engine';
import type { Setup } from '../editor-state.js';

interface Opened {
  readonly stamp: string;
  readonly engine: Promise<Engine>;
  readonly users: Set<Promise<unknown>>;
  readonly retirement: AbortController;
}

/** The engine for the latest settings. One that they replace finishes its requests before it is closed. */
export class CurrentEngine {
  private opened?: Opened;

  constructor(
    private readonly root: string,
    private readonly options: Omit<EngineOptions, 'settings'>,
  ) {}

  /** `retired` is aborted when other settings replace this engine. */
  use<T>(setup: Setup, work: (engine: Engine, retired: AbortSignal) => Promise<T>): Promise<T> {
    const { engine, users, retirement } = this.openedWith(setup);
    const using = engine.then((open) => work(open, retirement.signal));
    users.add(using);
    return using.finally(() => users.delete(using));
  }

  async dispose(): Promise<void> {
    const { opened } = this;
    this.opened = undefined;
    if (!opened) return;
    opened.retirement.abort();
    await Promise.allSettled(opened.users);
    // One that did not open has told its callers why.
    await opened.engine.then(
      (engine) => engine.dispose(),
      () => undefined,
    );
  }

  private openedWith(setup: Setup): Opened {
    const changedAt = statSync(join(this.root, '.germane.json'), { throwIfNoEntry: false })?.ctimeMs;
    const stamp = JSON.stringify([setup, changedAt]);
    if (this.opened?.stamp === stamp) return this.opened;
    this.dispose().catch(console.error);
    const env = { ...(this.options.env ?? process.env), ...setup.keys };
    const engine = Engine.open({ ...this.options, env, settings: setup.settings });
    // The fault may lie in a file that is not in the stamp, so the next call tries again.
    engine.catch(() => {
      if (this.opened?.engine === engine) this.opened = undefined;
    });
    this.opened = { stamp, engine, users: new Set(), retirement: new AbortController() };
    return this.opened;
  }
}
