import type { Container } from 'inversify';
import { containerFor, containerWithData, type Wiring } from '../container.js';
import { Engine } from '../engine.js';
import { Servers } from '../servers/servers.js';

/** One workspace's watcher, index, vectors and language servers, kept warm for callers in many processes. */
export class SharedEngine {
  /** For watching and warming up. It answers no caller. */
  readonly engine: Engine;
  private readonly container: Container;

  constructor(wiring: Wiring) {
    this.container = containerFor({ ...wiring, host: { ...wiring.host, isResident: true } });
    this.engine = Engine.over(this.container);
  }

  /**
   * An engine that answers as one newly opened with this wiring would. Its `sharedTraitsOf` must equal this engine's.
   * Disposing of it closes only what is its own.
   */
  forCaller(wiring: Wiring): Engine {
    const host = { ...wiring.host, isResident: true, sharedServers: this.container.get(Servers).pool };
    return Engine.over(containerWithData({ ...wiring, host }, { parent: this.container }), this.engine);
  }
}
