import { GermaneError, messageOf } from '@germane/core';
import type { Engine, IndexProgress } from '@germane/engine';
import { type AgentCall, AgentConnection, type AgentReply } from '@germane/service/internal/agent-connection';
import { InUse } from '@germane/service/internal/in-use';
import type { ServiceClient } from '@germane/service/internal/resident/service-client';
import { watchAndWarmUp } from '@germane/service/internal/watch';
import { type GlobalOptions, openEngine } from '../open.js';
import { type CallerOptions, callerOf, connect } from '../service/connect.js';
import { addressFor } from '../service/locate.js';
import { withRetryAlone } from '../service/retry.js';
import { startOnDemand, untilListening } from '../service/start.js';
import { printWarning } from '../terminal.js';

export interface CallContext {
  readonly signal: AbortSignal;
  readonly onProgress?: (progress: IndexProgress) => void;
}

interface OwnEngine {
  readonly engine: Engine;
  readonly agent: AgentConnection;
}

const START_PATIENCE_MS = 10_000;
/** How long a service that refused, or did not answer, is left alone. */
const AVOID_MS = 60_000;

/** Answers the tool calls for one folder: through the service while one can answer, and otherwise with an engine of its own. */
export class ToolHost {
  private readonly caller: CallerOptions;
  private service: Promise<ServiceClient | undefined> = Promise.resolve(undefined);
  private avoided?: { readonly token: string; readonly until: number };
  private own?: Promise<InUse<OwnEngine>>;
  private readonly retiring: Promise<unknown>[] = [];

  private constructor(
    readonly directory: string,
    private readonly globals: GlobalOptions,
  ) {
    this.caller = { directory, with: globals.with, resident: true };
  }

  static async open(directory: string, globals: GlobalOptions): Promise<ToolHost> {
    const host = new ToolHost(directory, globals);
    if (!(await host.usableService())) await host.ownEngine();
    return host;
  }

  async answer(call: AgentCall, { signal, onProgress }: CallContext): Promise<AgentReply> {
    const alone = async (adapt = (engine: Engine): Engine => engine): Promise<AgentReply> =>
      (await this.ownEngine()).use(async ({ engine, agent }) => {
        const reporting = onProgress && engine.progress.subscribe(onProgress);
        const context = { engine: adapt(engine), directory: this.directory, signal };
        return agent.answer(call, context).finally(() => reporting?.unsubscribe());
      });
    const service = await this.usableService();
    if (!service) return alone();
    this.retireOwn();
    return withRetryAlone(
      () => service.call('agent', { ...call, input: call.input ?? {} }, { signal, onProgress }),
      alone,
      signal,
    );
  }

  async close(): Promise<void> {
    (await this.lastService())?.close();
    this.retireOwn();
    await Promise.all(this.retiring);
  }

  /** It is asked before each call, since a service may have started, stopped or been suspended since the last. */
  private usableService(): Promise<ServiceClient | undefined> {
    this.service = this.lastService().then(async (last) => {
      if (this.globals.verbose) return undefined;
      if (last && !last.closed.aborted && !(await last.admit(callerOf(this.caller))).refusal) return last;
      last?.close();
      return (await this.connect()) ?? ((await this.startService()) ? this.connect() : undefined);
    });
    return this.service;
  }

  /** If looking for it failed, the call that did so has the error. */
  private lastService(): Promise<ServiceClient | undefined> {
    return this.service.catch(() => undefined);
  }

  private async connect(): Promise<ServiceClient | undefined> {
    const address = addressFor(this.directory);
    if (!address || (address.token === this.avoided?.token && performance.now() < this.avoided.until)) return undefined;
    const service = await connect(address, this.caller);
    if (!service) this.avoided = { token: address.token, until: performance.now() + AVOID_MS };
    return service;
  }

  /** Whether the settings ask for one, and one may have come up. After a failure the server keeps to its own engine. */
  private async startService(): Promise<boolean> {
    if (this.own) return false;
    const { wiringFor } = await import('@germane/engine/internal');
    // Opening an engine meets the same error, and reports it.
    const wiring = await wiringFor({ directory: this.directory }).catch(unlessExpected);
    if (wiring?.configuration.settings['service.mode'] !== 'auto') return false;
    if (await startOnDemand(wiring.places.root)) await untilListening(wiring.places.root, START_PATIENCE_MS);
    return true;
  }

  private ownEngine(): Promise<InUse<OwnEngine>> {
    this.own ??= openEngine(this.globals, { directory: this.directory, resident: true }).then(
      (engine) => {
        const own = new InUse({ engine, agent: new AgentConnection() }, () => engine.dispose());
        // Without a watcher, each request still brings the index up to date first.
        watchAndWarmUp(engine, own.retired).subscribe({ error: (error) => printWarning(messageOf(error)) });
        return own;
      },
      (error: unknown) => {
        this.own = undefined;
        throw error;
      },
    );
    return this.own;
  }

  private retireOwn(): void {
    if (this.own) this.retiring.push(Promise.allSettled([this.own.then((own) => own.retire())]));
    this.own = undefined;
  }
}

function unlessExpected(error: unknown): undefined {
  if (error instanceof GermaneError) return undefined;
  throw error;
}
