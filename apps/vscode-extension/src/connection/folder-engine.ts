import * as vscode from 'vscode';
import { unsavedBuffers } from '../lending/buffers.js';
import type { Input, Method, Output } from '../protocol.js';
import type { ApiKeys } from '../settings/api-keys.js';
import { engineSettings } from '../settings/read-settings.js';
import type { Caller, CallOptions } from './caller.js';
import type { EngineProcess } from './engine-process.js';
import { EngineStopped } from './engine-stopped.js';
import type { Launch } from './language-client.js';
import type { Paths } from './paths.js';

/** The engine of one workspace folder. Its process starts at the first call, and again whenever it has ended. */
export class FolderEngine implements Caller {
  readonly folder: vscode.WorkspaceFolder;
  private process?: Promise<EngineProcess>;
  private isClosed = false;

  constructor(
    private readonly launch: Launch,
    private readonly keys: ApiKeys,
  ) {
    this.folder = launch.folder;
  }

  /** A call that the process does not survive is made once more, unless it had begun to deliver. */
  async call<M extends Method>(method: M, input: Input<M>, options: CallOptions<M> = {}): Promise<Output<M>> {
    let hasDelivered = false;
    const onEvent: CallOptions<M>['onEvent'] = (event) => {
      hasDelivered = true;
      options.onEvent?.(event);
    };
    try {
      return await this.callOnce(method, input, { ...options, onEvent });
    } catch (error) {
      if (!(error instanceof EngineStopped) || hasDelivered) throw error;
      return this.callOnce(method, input, options);
    }
  }

  async paths(): Promise<Paths> {
    return (await this.running()).paths;
  }

  async uriOf(path: string): Promise<vscode.Uri> {
    return vscode.Uri.file((await this.paths()).inEditor(path));
  }

  /** Not so a library's file, one outside the repository, or one that may hold secrets. */
  hasIndexed(file: string): Promise<boolean> {
    return this.call('doctor', file).then(
      ({ checks }) => checks.every(({ status }) => status === 'ok'),
      () => false,
    );
  }

  async stop(): Promise<void> {
    const { process } = this;
    this.process = undefined;
    await (await process?.catch(() => undefined))?.stop();
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.stop();
  }

  private async callOnce<M extends Method>(method: M, input: Input<M>, options: CallOptions<M>): Promise<Output<M>> {
    const started = performance.now();
    const [process, keys] = await Promise.all([this.running(), this.keys.all()]);
    const setup = { settings: engineSettings(this.folder), keys };
    const state = { setup, isTrusted: vscode.workspace.isTrusted, buffers: unsavedBuffers(process.paths) };
    const output = await process.call(method, input, state, options);
    this.launch.log.debug(`${method} took ${Math.round(performance.now() - started)} ms in all`);
    return output;
  }

  private async running(): Promise<EngineProcess> {
    const known = this.process;
    const process = await known?.catch(() => undefined);
    if (process?.isAlive) return process;
    if (this.isClosed) throw new vscode.CancellationError();
    // Of the calls that find it dead together, the first starts the next.
    if (!this.process || this.process === known) this.process = this.start();
    return this.process;
  }

  /** The language client is most of the extension's code, so activation does not load it. */
  private async start(): Promise<EngineProcess> {
    const { EngineProcess } = await import('./engine-process.js');
    return EngineProcess.start(this.launch);
  }
}
