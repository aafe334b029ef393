// The engine's process. It serves the workspace folder that its first argument names.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { PackOptions } from '@germane/engine';
import { remoteLanguages } from '@germane/service/internal/remote-languages';
import { serveCalls } from '@germane/service/internal/server';
import { findRoot } from '@germane/workspace';
import { createConnection } from 'vscode-languageserver/node';
import type { EditorState } from '../editor-state.js';
import { CurrentEngine } from './current-engine.js';

const directory = process.argv[2] ?? '';
const root = findRoot(directory);
const connection = createConnection();
const log = (note: string): void => connection.console.debug(note);

/** True within a call that has `precise: false`, by which the extension asks for a first prompt to show. */
const isPreliminary = new AsyncLocalStorage<boolean>();
let latest: EditorState | undefined;
const editor = {
  buffers: () => new Map(latest?.buffers),
  isTrusted: () => latest?.isTrusted ?? false,
  languages: { ...remoteLanguages(connection), arePutOff: () => isPreliminary.getStore() ?? false },
};
const current = new CurrentEngine(root, { directory, editor, resident: true, log });

serveCalls<EditorState>(connection, async ({ name, params, state }, work) => {
  latest = state;
  const started = performance.now();
  const isQuick = name === 'pack' && (params as PackOptions).precise === false;
  const result = await current.use(state.setup, (engine, closing) => {
    const answer = (): Promise<unknown> => work({ engine, directory, closing });
    return isQuick ? isPreliminary.run(true, answer) : answer();
  });
  log(`${isQuick ? 'preliminary' : name} took ${Math.round(performance.now() - started)} ms in the engine`);
  return result;
});
connection.onInitialize(() => ({ capabilities: {}, root, pid: process.pid }));
connection.onShutdown(() => current.dispose());
connection.listen();
