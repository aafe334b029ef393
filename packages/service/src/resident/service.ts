import { existsSync } from 'node:fs';
import type { Socket } from 'node:net';
import { onRequest } from '../rpc.js';
import { serveCalls } from '../server.js';
import { Listener } from './listener.js';
import {
  ADMIT,
  type Admission,
  type Build,
  type Caller,
  type Greeting,
  HELLO,
  type ServiceStatus,
  STOP,
} from './messages.js';
import type { ServiceFiles } from './service-files.js';
import { connectionOver } from './socket-connection.js';
import { WarmEngines, type WarmOptions } from './warm-engines.js';

export interface ServiceOptions extends WarmOptions {
  readonly files: ServiceFiles;
  /** The build that is on disk now. */
  readonly build: () => Build;
}

/** How often the service reads its settings, and checks that it is still wanted. */
const CHECK_MS = 1000;

/** Holds one workspace's engine behind a socket. Once `stopped` resolves, call `close` and end the process. */
export class Service {
  /** Resolves to a clause that says why it no longer listens. */
  readonly stopped: Promise<string>;
  private readonly stopping = new AbortController();
  private readonly engines: WarmEngines;
  private readonly build: Build;
  private readonly startedAt = new Date().toISOString();
  private readonly sockets = new Set<Socket>();
  /** The connections that keep the service alive: MCP servers, and commands that have made a call. */
  private readonly clients = new Set<Socket>();
  private listener?: Listener;
  private lastUse = performance.now();
  private idleTimeout = 0;
  private calls = 0;

  constructor(private readonly options: ServiceOptions) {
    this.engines = new WarmEngines(options);
    this.build = options.build();
    const { signal } = this.stopping;
    this.stopped = new Promise((resolve) => signal.addEventListener('abort', () => resolve(signal.reason)));
  }

  /** False while another process serves the workspace. */
  async start(): Promise<boolean> {
    this.listener = await Listener.open(this.options.files, this.options.root, (socket) => this.accept(socket));
    if (!this.listener) return false;
    await this.readSettings().catch((error: unknown) => {
      this.stop('it could not start');
      throw error;
    });
    this.lastUse = performance.now();
    setInterval(() => this.check(), CHECK_MS).unref();
    return true;
  }

  /** Closing a socket cancels its calls, which its client then makes alone. */
  stop(reason: string): void {
    if (this.stopping.signal.aborted) return;
    this.stopping.abort(reason);
    this.listener?.close();
    for (const socket of this.sockets) socket.destroy();
  }

  /** Closes the databases, and ends the language servers. */
  close(): Promise<void> {
    return this.engines.close();
  }

  private accept(socket: Socket): void {
    const { connection, closed } = connectionOver(socket);
    this.sockets.add(socket);
    closed.addEventListener('abort', () => {
      this.sockets.delete(socket);
      if (this.clients.delete(socket)) this.lastUse = performance.now();
      this.engines.release(closed);
    });
    onRequest(connection, HELLO, async (): Promise<Greeting> => {
      this.stopIfOutdated();
      return { token: this.listener?.address.token ?? '', buildId: this.build.id, status: this.status };
    });
    onRequest<Caller>(connection, ADMIT, async (caller): Promise<Admission> => {
      const refusal = await this.engines.refusalOf(caller);
      if (refusal) this.options.log?.(`service: a caller must work alone, since ${refusal}`);
      else if (caller.resident && !closed.aborted) this.clients.add(socket);
      return { refusal };
    });
    onRequest(connection, STOP, () => {
      // This socket stays open until the process exits, which is how its client learns of that.
      this.sockets.delete(socket);
      this.stop('it was told to');
      return new Promise(() => undefined);
    });
    serveCalls<Caller>(
      connection,
      ({ state }, work) =>
        this.engines.use(closed, state, (open) => {
          this.calls++;
          this.clients.add(socket);
          return work(open);
        }),
      closed,
    );
    connection.listen();
  }

  private get status(): ServiceStatus {
    const { build, startedAt, clients, calls, idleTimeout } = this;
    const memoryBytes = process.memoryUsage.rss();
    return {
      pid: process.pid,
      version: build.version,
      startedAt,
      clients: clients.size,
      calls,
      idleTimeout,
      memoryBytes,
    };
  }

  private check(): void {
    this.stopIfOutdated();
    if (!this.listener?.isReachable) this.stop('its socket or its address was deleted');
    if (!existsSync(this.options.root)) this.stop('its workspace is gone');
    if (this.clients.size === 0 && performance.now() - this.lastUse >= this.idleTimeout * 1000)
      this.stop('it was idle');
    // While the settings cannot be read, every caller is refused, and reports why.
    void Promise.allSettled([this.readSettings()]);
  }

  /** Code that has yet to be loaded would come from another build. */
  private stopIfOutdated(): void {
    if (this.options.build().id !== this.build.id) this.stop('Germane was updated');
  }

  private async readSettings(): Promise<void> {
    this.idleTimeout = (await this.engines.refresh())['service.idleTimeout'];
  }
}
