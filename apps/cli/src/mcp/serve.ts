import { Console } from 'node:console';
import { messageOf } from '@germane/core';
import { watchAndWarmUp } from '@germane/service/internal/watch';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import manifest from '../../package.json' with { type: 'json' };
import type { Session } from '../session.js';
import { printToStderr } from '../terminal.js';
import { registerTools } from './register-tools.js';

const INSTRUCTIONS =
  'Finds the code that matters in this workspace, within a token budget. Call context before you change or explain code, ' +
  'and symbol rather than grep to follow a name. Every answer reflects the files as they are now.';

/** Serves one client on stdio, until it closes its end or we are told to stop. */
export async function serve(session: Session): Promise<void> {
  const { engine, signal } = session;
  // stdout carries the protocol alone, whatever a library logs.
  globalThis.console = new Console(process.stderr);
  const server = new McpServer({ name: 'germane', version: manifest.version }, { instructions: INSTRUCTIONS });
  const calls = registerTools(server, session);

  let watching: { unsubscribe(): void } | undefined;
  server.server.oninitialized = () => {
    // Without a watcher, each request still brings the index up to date first.
    watching ??= watchAndWarmUp(engine, signal).subscribe({
      error: (error) => printToStderr(messageOf(error), 'warning:'),
    });
  };
  const ended = new Promise((resolve) => {
    process.stdin.once('end', resolve).once('close', resolve);
    process.once('SIGTERM', resolve).once('SIGHUP', resolve);
    signal.addEventListener('abort', resolve);
  });
  await server.connect(new StdioServerTransport());
  await ended;
  watching?.unsubscribe();
  await server.close();
  await Promise.allSettled(calls);
  process.stdin.destroy();
}
