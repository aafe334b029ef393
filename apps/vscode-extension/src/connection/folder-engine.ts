import type { Caller, CallName, CallOptions, Params, Result } from '@germane/service/internal/protocol';
import * as vscode from 'vscode';
import type { EditorState } from '../editor-state.js';
import type { ApiKeys } from '../settings/api-keys.js';
import { engineSettings } from '../settings/read-settings.js';
import type { EngineProcess } from './engine-process.js';
import { EngineStopped } from './engine-stopped.js';
import type { Launch } from './language-client.js';
import { isInside, type Paths } from './paths.js';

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

  /** If the process dies during a call, the call is repeated once, unless it has already sent an event. */
  async call<Name extends CallName>(
    name: Name,
    params: Params<Name>,
    options: CallOptions<Name> = {},
  ): Promise<Result<Name>> {
    const started = performance.now();
    let hasSentEvent = false;
    const onEvent: CallOptions<Name>['onEvent'] = (event) => {
      hasSentEvent = true;
      options.onEvent?.(event);
    };
    const attempt = async (): Promise<Result<Name>> =>
      (await this.running()).call(name, params, { ...options, onEvent });
    const result = await attempt().catch((error: unknown) => {
      if (!(error instanceof EngineStopped) || hasSentEvent) throw error;
      return attempt();
    });
    this.launch.log.debug(`${name} took ${Math.round(performance.now() - started)} ms in all`);
    return result;
  }

  async paths(): Promise<Paths> {
    return (await this.running()).paths;
  }

  async uriOf(path: string): Promise<vscode.Uri> {
    return vscode.Uri.file((await this.paths()).inEditor(path));
  }

  /** False for a library's file, a file outside the repository, and one that may hold secrets. */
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

  private async editorState(paths: Paths): Promise<EditorState> {
    const setup = { keys: await this.keys.all(), settings: engineSettings(this.folder) };
    const buffers = vscode.workspace.textDocuments
      .filter(({ isDirty, uri }) => isDirty && uri.scheme === 'file')
      .map((document) => [paths.fromRoot(document.uri.fsPath), document.getText()] as const)
      .filter(([path]) => isInside(path));
    return { setup, isTrusted: vscode.workspace.isTrusted, buffers };
  }

  private async running(): Promise<EngineProcess> {
    const known = this.process;
    const process = await known?.catch(() => undefined);
    if (process?.isAlive) return process;
    if (this.isClosed) throw new vscode.CancellationError();
    // When several calls find the process dead at once, only the first starts a new one.
    if (!this.process || this.process === known) this.process = this.start();
    return this.process;
  }

  /** The language client is most of the extension's code, so activation does not load it. */
  private async start(): Promise<EngineProcess> {
    const { EngineProcess } = await import('./engine-process.js');
    return EngineProcess.start(this.launch, (paths) => this.editorState(paths));
  }
}
