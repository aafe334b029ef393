import { fork } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { EngineClient } from '@germane/service/internal/client';
import { scratchFolder } from '@germane/test-kit';
import { createMessageConnection, IPCMessageReader, IPCMessageWriter } from 'vscode-languageserver/node';
import { bundleForNode } from '../../../tooling/packaging/bundle.js';

const APP = fileURLToPath(new URL('..', import.meta.url));
const outfile = join(scratchFolder(), 'engine.mjs');
symlinkSync(join(APP, 'node_modules'), join(outfile, '../node_modules'), 'junction');
await bundleForNode({ entryPoints: [join(APP, 'src/child/main.ts')], outfile, packages: 'external' });

/** The engine's real process, with the test in the place of the extension host. */
export class EngineChild {
  readonly home = scratchFolder();
  /** All that the process has sent or printed, but for proposals, which hold a file's real text for the editor to apply. */
  readonly heard = [];
  /** What the editor's model was given. */
  readonly prompts = [];
  private readonly process;
  private readonly connection;
  private readonly client;
  private readonly started;
  private state;

  /** `languages` answers as the editor's language servers would. */
  constructor(folder, languages = {}) {
    const env = { PATH: process.env.PATH, GERMANE_HOME: this.home, GERMANE_EMBEDDER: 'none' };
    this.process = fork(outfile, [folder, '--node-ipc'], { env, execArgv: [], silent: true });
    for (const stream of [this.process.stdout, this.process.stderr])
      stream.on('data', (data) => this.heard.push(`${data}`));
    this.process.on('message', (message) => message.result?.value?.files?.[0]?.splices || this.heard.push(message));
    this.connection = createMessageConnection(new IPCMessageReader(this.process), new IPCMessageWriter(this.process));
    this.process.on('exit', () => this.connection.dispose());
    const answers = Object.fromEntries(
      ['places', 'hover', 'diagnostics'].map((name) => [name, async (...args) => languages[name]?.(...args)]),
    );
    this.client = new EngineClient(this.connection, {
      closed: new AbortController().signal,
      state: async () => this.state,
      languages: answers,
    });
    this.connection.listen();
    this.started = this.connection.sendRequest('initialize', { processId: process.pid, capabilities: {} });
  }

  /** Resolves to the result or, for `answer`, to the answer. With a `reply`, the editor has a model that gives it. */
  async call(name, params, { buffers = {}, settings = {}, keys = {}, reply = undefined, finish = 'stop' } = {}) {
    await this.started;
    this.state = { setup: { settings, keys }, isTrusted: false, buffers: Object.entries(buffers) };
    const events = [];
    const model = reply === undefined ? undefined : this.modelThatSays(reply, finish);
    const result = await this.client.call(name, params, { model, onEvent: (event) => events.push(event) });
    return result ?? events.at(-1)?.answer;
  }

  async stop() {
    if (!this.process.connected) return;
    await this.connection.sendRequest('shutdown');
    await Promise.all([once(this.process, 'exit'), this.connection.sendNotification('exit')]);
  }

  private modelThatSays(reply, finish) {
    const { prompts } = this;
    return {
      id: 'scripted',
      window: 100_000,
      countTokens: async (messages) => Math.ceil(JSON.stringify(messages).length / 4),
      async *stream(messages) {
        prompts.push(JSON.stringify(messages));
        for (const text of reply.match(/.{1,5}/gsu)) yield { kind: 'text', text };
        yield { kind: 'end', finish };
      },
    };
  }
}
