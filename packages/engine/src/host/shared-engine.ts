import { resolve } from 'node:path';
import { Git } from '@germane/git/internal';
import type { Container } from 'inversify';
import { containerFor, containerWithData, type Wiring } from '../container.js';
import { Engine } from '../engine.js';
import { Servers } from '../servers/servers.js';
import { versionOf } from './shared-traits.js';

/** One workspace's watcher, index, vectors and language servers, kept warm for callers in many processes. */
export class SharedEngine {
  /** For watching and warming up. It answers no caller. */
  readonly engine: Engine;
  private readonly container: Container;
  private ignoreFile?: { readonly path: string; readonly version: string };

  constructor(wiring: Wiring) {
    this.container = containerFor({ ...wiring, host: { ...wiring.host, isResident: true } });
    this.engine = Engine.over(this.container);
    // If git fails, so does its listing of the files, which reports that.
    void Promise.allSettled([this.noteIgnoreFile()]);
  }

  /** Whether the file that git's `core.excludesFile` names has changed, which the watcher does not see. */
  get isOutdated(): boolean {
    return this.ignoreFile !== undefined && versionOf(this.ignoreFile.path) !== this.ignoreFile.version;
  }

  /**
   * An engine that answers as one newly opened with this wiring would. Its `sharedTraitsOf` must equal this engine's.
   * Disposing of it closes only what is its own.
   */
  forCaller(wiring: Wiring): Engine {
    const host = { ...wiring.host, isResident: true, sharedServers: this.container.get(Servers).pool };
    return Engine.over(containerWithData({ ...wiring, host }, { parent: this.container }), this.engine);
  }

  private async noteIgnoreFile(): Promise<void> {
    const args = ['config', '-z', '--path', '--get', 'core.excludesFile'];
    const [named] = await this.container.get(Git).fields(args, { accept: [1] });
    if (!named) return;
    const path = resolve(this.engine.root, named);
    this.ignoreFile = { path, version: versionOf(path) };
  }
}
