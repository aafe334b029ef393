// The engine's process. It serves the workspace folder that its first argument names.
import { findRoot } from '@germane/workspace';
import { createConnection, ProgressType } from 'vscode-languageserver/node';
import { CALL, type CallParams, type Method } from '../protocol.js';
import { type Settled, settled, signalOf } from '../wire.js';
import { CALLS } from './calls.js';
import { CurrentEngine } from './current-engine.js';
import { lentModel } from './lent-model.js';
import { RemoteEditor } from './remote-editor.js';

const EVENTS = new ProgressType<unknown>();

const directory = process.argv[2] ?? '';
const root = findRoot(directory);
const connection = createConnection();
const editor = new RemoteEditor(connection);
const current = new CurrentEngine(root, {
  directory,
  editor,
  resident: true,
  log: (note) => connection.console.debug(note),
});

connection.onInitialize(() => ({ capabilities: {}, root, pid: process.pid }));
connection.onShutdown(() => current.dispose());
connection.onRequest<Settled<unknown>, never>(CALL, (params: CallParams, token) =>
  settled(() => serve(params, signalOf(token))),
);
connection.listen();

async function serve<M extends Method>(
  { id, method, input, state, model }: CallParams<M>,
  signal: AbortSignal,
): Promise<unknown> {
  editor.state = state;
  const started = performance.now();
  const output = await current.use(state.setup, (engine, retired) =>
    CALLS[method](engine, input, {
      signal,
      retired,
      model: model && lentModel(connection, id, model),
      emit: (event) => void connection.sendProgress(EVENTS, id, event),
    }),
  );
  connection.console.debug(`${method} took ${Math.round(performance.now() - started)} ms in the engine`);
  return output;
}
