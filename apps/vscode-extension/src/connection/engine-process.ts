import { realpath } from 'node:fs/promises';
import { EngineClient } from '@germane/service/internal/client';
import type { Caller, CallName, CallOptions, Params, Result } from '@germane/service/internal/protocol';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { EditorState } from '../editor-state.js';
import { EditorLanguages } from './editor-languages.js';
import { EngineStopped } from './engine-stopped.js';
import { clientFor, isBrokenConnection, type Launch } from './language-client.js';
import { Paths } from './paths.js';

/** An engine's process, from its start to its end. It runs on the editor's own Node. */
export class EngineProcess implements Caller {
  private constructor(
    private readonly client: LanguageClient,
    private readonly engine: Caller,
    readonly paths: Paths,
  ) {}

  static async start(launch: Launch, stateOf: (paths: Paths) => Promise<EditorState>): Promise<EngineProcess> {
    const { folder, log } = launch;
    const closed = new AbortController();
    const client = clientFor(launch, () => closed.abort());
    await client.start().catch(() => Promise.reject(new EngineStopped()));
    const { root, pid } = client.initializeResult as unknown as { root: string; pid: number };
    log.info(`Process ${pid} serves ${folder.name}.`);
    const paths = new Paths(root, folder.uri.fsPath, await realpath(folder.uri.fsPath));
    const options = { closed: closed.signal, state: () => stateOf(paths), languages: new EditorLanguages(paths) };
    return new EngineProcess(client, new EngineClient(client, options), paths);
  }

  get isAlive(): boolean {
    return this.client.isRunning();
  }

  async call<Name extends CallName>(
    name: Name,
    params: Params<Name>,
    options?: CallOptions<Name>,
  ): Promise<Result<Name>> {
    try {
      return await this.engine.call(name, params, options);
    } catch (error) {
      if (options?.signal?.aborted || (this.isAlive && !isBrokenConnection(error))) throw error;
      await this.stop();
      throw new EngineStopped();
    }
  }

  /** The client kills a process that does not end in time, and logs that itself. */
  stop(): Promise<void> {
    return this.client.dispose().catch(() => undefined);
  }
}
