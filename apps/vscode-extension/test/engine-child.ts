import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '@germane/test-kit';
import { createMessageConnection, IPCMessageReader, IPCMessageWriter, ProgressType } from 'vscode-languageserver/node';
import { bundleForNode } from '../../../tooling/packaging/bundle.js';
import { CALL } from '../src/protocol.js';
import { unsettled } from '../src/wire.js';

const APP = fileURLToPath(new URL('..', import.meta.url));
const outfile = join(scratchFolder(), 'engine.mjs');
symlinkSync(join(APP, 'node_modules'), join(outfile, '../node_modules'), 'junction');
await bundleForNode({ entryPoints: [join(APP, 'src/child/main.ts')], outfile, packages: 'external' });

/** The engine's real process, with the test in the place of the extension host. */
export class EngineChild {
  readonly home = scratchFolder();
  /** All that the process has sent or printed, but for proposals, which hold a file's real text for the editor to apply. */
  readonly heard = [];
  /** What the lent model was given. */
  readonly prompts = [];
  private readonly calls = new Map();
  private readonly process;
  private readonly connection;
  private readonly started;

  /** `languages` answers as the editor's language servers would. */
  constructor(folder, languages = {}) {
    const env = { PATH: process.env.PATH, GERMANE_HOME: this.home, GERMANE_EMBEDDER: 'none' };
    this.process = fork(outfile, [folder, '--node-ipc'], { env, execArgv: [], silent: true });
    for (const stream of [this.process.stdout, this.process.stderr])
      stream.on('data', (data) => this.heard.push(`${data}`));
    this.process.on('message', (message) => message.result?.value?.files?.[0]?.splices || this.heard.push(message));
    this.connection = createMessageConnection(new IPCMessageReader(this.process), new IPCMessageWriter(this.process));
    this.process.on('exit', () => this.connection.dispose());
    for (const question of ['places', 'hover', 'diagnostics'])
      this.connection.onRequest(`germane/${question}`, (input) => ({ value: languages[question]?.(input) ?? null }));
    this.connection.onRequest('germane/countTokens', ({ messages }) => ({
      value: Math.ceil(JSON.stringify(messages).length / 4),
    }));
    this.connection.onRequest('germane/stream', (request) => this.stream(request));
    this.connection.listen();
    this.started = this.connection.sendRequest('initialize', { processId: process.pid, capabilities: {} });
  }

  /** With a `reply`, a model is lent that gives it, and ends as `finish` says. */
  async call(method, input, { buffers = {}, settings = {}, keys = {}, reply = undefined, finish = 'stop' } = {}) {
    await this.started;
    const id = randomUUID();
    this.calls.set(id, { reply, finish });
    const state = { setup: { settings, keys }, isTrusted: false, buffers: Object.entries(buffers) };
    const model = reply === undefined ? undefined : { id: 'lent', window: 100_000 };
    return unsettled(await this.connection.sendRequest(CALL, { id, method, input, state, model }));
  }

  async stop() {
    if (!this.process.connected) return;
    await this.connection.sendRequest('shutdown');
    await Promise.all([once(this.process, 'exit'), this.connection.sendNotification('exit')]);
  }

  private async stream({ call, token, messages }) {
    const { reply, finish } = this.calls.get(call);
    this.prompts.push(JSON.stringify(messages));
    const parts = [...reply.match(/.{1,5}/gsu).map((text) => ({ kind: 'text', text })), { kind: 'end', finish }];
    for (const part of parts) await this.connection.sendProgress(new ProgressType(), token, part);
    return { value: null };
  }
}
