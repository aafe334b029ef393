import { once } from 'node:events';
import { createConnection, type Socket } from 'node:net';
import { abortable } from '@germane/core';
import { EngineClient } from '../client.js';
import type { CallName, CallOptions, Params, Result } from '../protocol.js';
import { type Connection, sendRequest } from '../rpc.js';
import { ADMIT, type Admission, type Caller, type Greeting, HELLO, STOP } from './messages.js';
import type { Address } from './service-files.js';
import { connectionOver } from './socket-connection.js';

/** A service that is silent for this long is taken to be suspended or stuck. */
const PATIENCE_MS = 5000;

/** A connection to a workspace's service. It loads none of the engine's code. */
export class ServiceClient {
  readonly closed: AbortSignal;
  private readonly connection: Connection;
  private readonly engine: EngineClient<Caller | undefined>;
  private caller?: Caller;

  private constructor(
    private readonly socket: Socket,
    readonly address: Address,
  ) {
    const { connection, closed } = connectionOver(socket);
    [this.connection, this.closed] = [connection, closed];
    this.engine = new EngineClient(connection, { closed, state: async () => this.caller });
    connection.listen();
  }

  /** Undefined if nothing listens there, as after a service was killed. */
  static async connect(address: Address): Promise<ServiceClient | undefined> {
    const socket = createConnection(address.socket);
    return once(socket, 'connect').then(
      () => new ServiceClient(socket, address),
      () => undefined,
    );
  }

  /** Undefined, and the connection is closed, unless the process that wrote the address answers in time. */
  async greet(): Promise<Greeting | undefined> {
    const greeting = await this.ask<Greeting>(HELLO);
    if (greeting?.token === this.address.token) return greeting;
    this.close();
    return undefined;
  }

  /** Asks whether the service can answer this caller, for whom all later calls are made. Call `greet` first. */
  async admit(caller: Caller): Promise<Admission> {
    this.caller = caller;
    return (await this.ask<Admission>(ADMIT, caller)) ?? { refusal: 'it does not answer' };
  }

  /** A cancelled call rejects at once, without waiting for the service. */
  call<Name extends CallName>(name: Name, params: Params<Name>, options: CallOptions<Name>): Promise<Result<Name>> {
    return abortable(this.engine.call(name, params, options), options.signal);
  }

  /** Resolves when the service has ended. */
  async stop(): Promise<void> {
    await Promise.allSettled([sendRequest(this.connection, STOP, undefined, {})]);
    this.close();
  }

  /** The service then cancels the calls that are still running. */
  close(): void {
    this.socket.destroy();
  }

  private async ask<T>(method: string, params?: unknown): Promise<T | undefined> {
    const timer = setTimeout(() => this.close(), PATIENCE_MS);
    return sendRequest<T>(this.connection, method, params, {})
      .catch(() => undefined)
      .finally(() => clearTimeout(timer));
  }
}
