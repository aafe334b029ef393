import { messageOf } from '@germane/core';
import type { Engine, EngineOptions, Environment } from '@germane/engine';
import {
  differenceOf,
  SharedEngine,
  sharedTraitsOf,
  type Traits,
  type Wiring,
  wiringFor,
} from '@germane/engine/internal';
import { userFoldersOf } from '@germane/engine/internal/user-folders';
import { InUse } from '../in-use.js';
import type { OpenEngine } from '../server.js';
import { watchAndWarmUp } from '../watch.js';
import type { Caller } from './messages.js';

export interface WarmOptions extends Pick<EngineOptions, 'log'> {
  readonly root: string;
  readonly env: Environment;
  readonly warn: (message: string) => void;
}

interface Shared {
  readonly traits: Traits;
  readonly engine: InUse<SharedEngine>;
}

interface ClientEngine {
  readonly shared: Shared;
  /** Changes with the caller's settings. */
  readonly key: string;
  readonly engine: InUse<Engine>;
}

type Admitted = { readonly refusal: string } | { readonly wiring: Wiring; readonly shared: Shared };

/**
 * The engines of a service. The shared one follows the service's own environment and the settings files. Each client
 * gets an engine of its own over it, as new as that of a command alone.
 */
export class WarmEngines {
  private shared?: Shared;
  private readonly clients = new Map<object, ClientEngine>();
  private readonly retiring = new Set<Promise<void>>();
  private isClosed = false;

  constructor(private readonly options: WarmOptions) {}

  /** Reads the settings, and replaces the shared engine if they no longer suit it. Returns those settings. */
  async refresh(): Promise<Engine['settings']> {
    const { root, env, log, warn } = this.options;
    const wiring = await wiringFor({ directory: root, env, log });
    const traits = sharedTraitsOf(wiring, userFoldersOf(env));
    if (!this.isClosed && !this.suits(traits)) {
      if (this.shared) this.retire(this.shared.engine);
      const engine = new InUse(new SharedEngine(wiring), (shared) => shared.engine.dispose());
      // Without a watcher, each request still brings the index up to date first.
      watchAndWarmUp(engine.value.engine, engine.retired).subscribe({ error: (error) => warn(messageOf(error)) });
      this.shared = { traits, engine };
    }
    return wiring.configuration.settings;
  }

  /** Why this caller would not get the answers that it gets alone, if there is a reason. */
  async refusalOf(caller: Caller): Promise<string | undefined> {
    const admitted = await this.admit(caller);
    return 'refusal' in admitted ? admitted.refusal : undefined;
  }

  /** Runs one call of a client. A refusal is thrown as a plain error, which makes that client work alone. */
  async use<T>(client: AbortSignal, caller: Caller, work: (open: OpenEngine) => Promise<T>): Promise<T> {
    const admitted = await this.admit(caller);
    if ('refusal' in admitted) throw new Error(admitted.refusal);
    client.throwIfAborted();
    const { wiring, shared } = admitted;
    // It may have been replaced in the meantime.
    if (shared !== this.shared) return this.use(client, caller, work);
    const own = this.engineOf(client, wiring, shared);
    const closing = shared.engine.retired;
    return shared.engine.use(() => own.use((engine) => work({ engine, directory: caller.directory, closing })));
  }

  /** Call it when a client has gone. */
  release(client: object): void {
    const own = this.clients.get(client);
    if (own) this.retire(own.engine);
    this.clients.delete(client);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    for (const client of this.clients.keys()) this.release(client);
    if (this.shared) this.retire(this.shared.engine);
    this.shared = undefined;
    await Promise.all(this.retiring);
  }

  /** An engine that cannot be opened is a refusal too, so that the caller meets and reports that error itself. */
  private async admit({ folders, ...options }: Caller): Promise<Admitted> {
    try {
      const wiring = await wiringFor({ ...options, log: this.options.log });
      if (wiring.configuration.settings['service.mode'] === 'off') return { refusal: 'service.mode is off' };
      const traits = sharedTraitsOf(wiring, folders);
      if (!this.suits(traits)) await this.refresh();
      const { shared } = this;
      if (!shared) return { refusal: 'it is stopping' };
      const difference = differenceOf(traits, shared.traits);
      return difference ? { refusal: `${difference} differs from the service's` } : { wiring, shared };
    } catch (error) {
      return { refusal: messageOf(error).replace(/\.$/, '') };
    }
  }

  private suits(traits: Traits): boolean {
    const { shared } = this;
    return shared !== undefined && !differenceOf(traits, shared.traits) && !shared.engine.value.isOutdated;
  }

  private engineOf(client: object, wiring: Wiring, shared: Shared): InUse<Engine> {
    const key = JSON.stringify([wiring.places.directory, wiring.configuration, wiring.otherRoots]);
    const known = this.clients.get(client);
    if (known?.shared === shared && known.key === key) return known.engine;
    this.release(client);
    const engine = new InUse(shared.engine.value.forCaller(wiring), (own) => own.dispose());
    this.clients.set(client, { shared, key, engine });
    return engine;
  }

  private retire(engine: Pick<InUse<unknown>, 'retire'>): void {
    const retired: Promise<void> = engine
      .retire()
      .catch((error: unknown) => this.options.warn(messageOf(error)))
      .finally(() => this.retiring.delete(retired));
    this.retiring.add(retired);
  }
}
