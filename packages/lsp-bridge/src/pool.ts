import { join } from 'node:path';
import { abortable, type Logger, messageOf } from '@germane/core';
import { type ServerDefinition, type ServerId, serverFor } from './catalog.js';
import { ErrorResponse, ServerFailure } from './errors.js';
import { type Environment, keyOfLaunch, type Launch, planLaunch, type Trouble } from './launch.js';
import type { RunningServer } from './running-server.js';
import type { Server, WorkingFiles } from './server.js';

export interface PoolOptions {
  readonly root: string;
  /** A folder outside the workspace, for the servers' own data. */
  readonly cache: string;
  readonly env: Environment;
  /** The user's own commands. */
  readonly commands: Partial<Record<ServerId, readonly string[]>>;
  /** Whether the workspace's code may run. It is asked before every use. */
  readonly isTrusted: () => boolean;
  /** How long a server may keep silent before it is ended. */
  readonly timeoutMs: number;
  readonly idleMs?: number;
  readonly logger?: Logger;
}

export type Outcome<T> = { readonly value: T } | Trouble;

interface PooledServer {
  readonly server: RunningServer;
  readonly trusted: boolean;
  /** Says how it was started. */
  readonly key: string;
  readonly idleTimer: NodeJS.Timeout;
}

const IDLE_MS = 10 * 60_000;
/** A server that has failed this often within the period is left off for the rest of it. */
const MAX_FAILURES = 3;
const FAILURE_PERIOD_MS = 5 * 60_000;

/** One workspace's servers. Each starts when it is first needed, and again after a failure, and stops when idle. */
export class ServerPool {
  private readonly servers: Map<ServerId, PooledServer>;
  private readonly stopping: Set<Promise<void>>;
  /** The servers that this pool started, or found started as it would have. */
  private readonly accepted = new WeakSet<PooledServer>();
  private readonly failures: { readonly id: ServerId; readonly at: number }[] = [];
  private isDisposed = false;

  /** With an `owner`, the running servers are that pool's: they outlive this one, and serve others too. */
  constructor(
    private readonly options: PoolOptions,
    private readonly owner?: ServerPool,
  ) {
    this.servers = owner?.servers ?? new Map();
    this.stopping = owner?.stopping ?? new Set();
  }

  /** A failure of the server is returned as `Trouble`, and not thrown. */
  async use<T>(
    language: string,
    files: WorkingFiles,
    work: (server: Server) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<Outcome<T>> {
    const definition = serverFor(language);
    if (!definition) return { trouble: `no language server is known for ${language}` };
    const { RunningServer } = await import('./running-server.js');
    let pooled = this.ensureRunning(definition, files, RunningServer);
    while ('inUse' in pooled) {
      await abortable(pooled.inUse.untilIdle(), signal);
      pooled = this.ensureRunning(definition, files, RunningServer);
    }
    if ('trouble' in pooled) return pooled;
    try {
      return { value: await pooled.server.use(files, work, signal) };
    } catch (error) {
      if (error instanceof ErrorResponse) return { trouble: `${definition.id} could not answer (${error.message})` };
      if (!(error instanceof ServerFailure)) throw error;
      return {
        trouble: `${definition.id} ${error.message}`,
        remedy: 'Run `germane doctor` to check it.',
        action: 'inspect-index',
      };
    } finally {
      if (this.servers.get(definition.id) === pooled) pooled.idleTimer.refresh();
    }
  }

  /** The server's program. With `shakeHands`, it is also started, initialized and closed, to check that it works. */
  async probe(definition: ServerDefinition, shakeHands: boolean): Promise<Outcome<string>> {
    const launch = this.plan(definition);
    if ('trouble' in launch) return launch;
    if (!shakeHands) return { value: launch.program };
    const { RunningServer } = await import('./running-server.js');
    const server = new RunningServer(definition, launch, this.options.root, new Map(), this.options.timeoutMs);
    try {
      await server.initialized;
      return { value: launch.program };
    } catch (error) {
      return { trouble: `${launch.program} ${messageOf(error)}`, remedy: `To get it, ${definition.install}.` };
    } finally {
      await server.connection.close();
    }
  }

  async dispose(): Promise<void> {
    this.isDisposed = true;
    if (this.owner) return;
    for (const id of this.servers.keys()) this.stop(id);
    await Promise.all(this.stopping);
  }

  /** A server that another pool started differently is replaced, but not while it is in use. */
  private ensureRunning(
    definition: ServerDefinition,
    files: WorkingFiles,
    Running: typeof RunningServer,
  ): PooledServer | Trouble | { readonly inUse: RunningServer } {
    const { id } = definition;
    const { root, isTrusted, timeoutMs, idleMs = IDLE_MS, logger } = this.options;
    const [last, trusted] = [this.servers.get(id), isTrusted()];
    const hasFailed = last?.server.connection.failure !== undefined;
    if (last && hasFailed && this.accepted.has(last)) this.failures.push({ id, at: Date.now() });
    if (hasFailed || last?.trusted !== trusted) this.stop(id);
    const current = this.servers.get(id);
    if (current && this.accepted.has(current)) return current;

    const launch = this.reasonToStayOff(id) ?? this.plan(definition);
    if ('trouble' in launch) return launch;
    const key = `${timeoutMs} ${keyOfLaunch(definition, launch)}`;
    if (current?.key === key) return this.accept(current);
    if (current && !current.server.isIdle) return { inUse: current.server };
    this.stop(id);
    logger?.debug(`server ${id}: starting ${launch.program}`);
    const server = new Running(definition, launch, root, files.hashes, timeoutMs, logger);
    const idleTimer = setTimeout(() => server.isIdle && this.stop(id), idleMs).unref();
    return this.accept({ server, trusted, key, idleTimer });
  }

  private accept(pooled: PooledServer): PooledServer {
    this.servers.set(pooled.server.definition.id, pooled);
    this.accepted.add(pooled);
    return pooled;
  }

  private plan(definition: ServerDefinition): Launch | Trouble {
    const { root, cache, env, commands, isTrusted } = this.options;
    const context = { root, cache: join(cache, definition.id), trusted: isTrusted() };
    return planLaunch(definition, context, env, commands[definition.id]);
  }

  private reasonToStayOff(id: ServerId): Trouble | undefined {
    if (this.isDisposed || this.owner?.isDisposed) return { trouble: `${id} has been shut down` };
    const recent = this.failures.filter((failure) => failure.id === id && Date.now() - failure.at < FAILURE_PERIOD_MS);
    if (recent.length < MAX_FAILURES) return undefined;
    return { trouble: `${id} failed ${MAX_FAILURES} times, and is left off for some minutes` };
  }

  private stop(id: ServerId): void {
    const pooled = this.servers.get(id);
    if (!pooled) return;
    this.options.logger?.debug(`server ${id}: stopping`);
    this.servers.delete(id);
    clearTimeout(pooled.idleTimer);
    const stopped: Promise<void> = pooled.server.connection.close().finally(() => this.stopping.delete(stopped));
    this.stopping.add(stopped);
  }
}
