import { EventEmitter, once, setMaxListeners } from 'node:events';
import { basename } from 'node:path';
import { abortable, type Logger } from '@germane/core';
import { ProcessGroup } from '@germane/workspace/internal';
import type {
  ClientCapabilities,
  ConfigurationParams,
  InitializeParams,
  InitializeResult,
  RegistrationParams,
} from 'vscode-languageserver-protocol/node';
import type { ServerDefinition } from './catalog.js';
import { Connection } from './connection.js';
import { Documents } from './documents.js';
import type { Launch } from './launch.js';
import type { Server, WorkingFiles } from './server.js';
import { Session } from './session.js';
import { Uris } from './uris.js';

const CAPABILITIES: ClientCapabilities = {
  general: { positionEncodings: ['utf-16'] },
  window: { workDoneProgress: true },
  workspace: {
    configuration: true,
    didChangeWatchedFiles: { dynamicRegistration: true },
    workspaceEdit: { documentChanges: true },
  },
  textDocument: {
    hover: { contentFormat: ['markdown', 'plaintext'] },
    publishDiagnostics: { versionSupport: true },
    diagnostic: { dynamicRegistration: true },
  },
  experimental: { serverStatusNotification: true },
};

/** One server from its start to its end: the handshake, the client's duties, and whether it is ready. */
export class RunningServer {
  readonly connection: Connection;
  readonly documents: Documents;
  readonly uris: Uris;
  /** It answers `textDocument/diagnostic`. Other servers publish their diagnostics. */
  answersDiagnostics = false;
  readonly initialized: Promise<void>;
  private isReady: boolean;
  private users = 0;
  /** Says which unsaved texts the server is shown while it has users. */
  private shown = '';
  private readonly events = new EventEmitter().setMaxListeners(0);

  constructor(
    readonly definition: ServerDefinition,
    private readonly launch: Launch,
    private readonly root: string,
    hashes: WorkingFiles['hashes'],
    timeoutMs: number,
    readonly logger?: Logger,
  ) {
    const process = new ProcessGroup(launch, root);
    this.connection = new Connection(process, timeoutMs * (definition.patience ?? 1), (method, params) =>
      this.answer(method, params),
    );
    this.uris = new Uris(root);
    this.documents = new Documents(this.connection, definition.languages, this.uris, hashes);
    this.isReady = !definition.readiness;
    this.connection.listen((method, params) => {
      this.isReady = definition.readiness?.(method, params) ?? this.isReady;
    });
    this.initialized = this.initialize();
  }

  get isIdle(): boolean {
    return this.users === 0;
  }

  async untilIdle(): Promise<void> {
    if (!this.isIdle) await once(this.events, 'idle');
  }

  /**
   * A server holds one text for each file, so requests with different unsaved texts take turns. If the caller cancels,
   * the server goes on loading, so the next caller waits less.
   */
  async use<T>(files: WorkingFiles, work: (server: Server) => Promise<T>, signal?: AbortSignal): Promise<T> {
    // Every concurrent request adds a listener to the signal, so Node's warning about too many does not apply.
    if (signal) setMaxListeners(0, signal);
    const unsaved = JSON.stringify([...files.unsaved].sort().map((path) => [path, files.hashes.get(path)]));
    while (!this.isIdle && this.shown !== unsaved) await abortable(this.untilIdle(), signal);
    this.shown = unsaved;
    this.users++;
    try {
      await abortable(this.initialized, signal);
      this.documents.sync(files, this.users === 1);
      if (!this.isReady) await this.notification(() => this.isReady, signal);
      return await work(new Session(this, files, signal));
    } finally {
      if (--this.users === 0) this.events.emit('idle');
    }
  }

  /** Waits for the first notification that passes the test. */
  async notification<T>(test: (method: string, params: T) => boolean, signal?: AbortSignal): Promise<T> {
    let stop: (() => void) | undefined;
    const heard = new Promise<T>((resolve) => {
      stop = this.connection.listen((method, params) => test(method, params as T) && resolve(params as T));
    });
    return this.connection.wait(heard, signal).finally(stop);
  }

  private async initialize(): Promise<void> {
    const uri = this.uris.of('');
    const { capabilities } = await this.connection.request<InitializeResult>('initialize', {
      processId: process.pid,
      clientInfo: { name: 'germane' },
      rootUri: uri,
      workspaceFolders: [{ uri, name: basename(this.root) }],
      capabilities: CAPABILITIES,
      initializationOptions: this.launch.initialization,
    } satisfies InitializeParams);
    this.answersDiagnostics ||= Boolean(capabilities.diagnosticProvider);
    this.connection.notify('initialized', {});
  }

  /** Servers hang or exit unless their requests are answered. We agree to all of them but a change to the files. */
  private answer(method: string, params: unknown): unknown {
    if (method === 'workspace/applyEdit') return { applied: false };
    if (method === 'workspace/configuration')
      return (params as ConfigurationParams).items.map(({ section }) => settingAt(this.launch.settings, section));
    if (method === 'client/registerCapability') {
      const { registrations } = params as RegistrationParams;
      this.answersDiagnostics ||= registrations.some((added) => added.method === 'textDocument/diagnostic');
    }
    return null;
  }
}

function settingAt(settings: object | undefined, section = ''): unknown {
  const keys = section.split('.').filter(Boolean);
  return keys.reduce<unknown>((group, key) => (group as Record<string, unknown> | undefined)?.[key], settings) ?? null;
}
