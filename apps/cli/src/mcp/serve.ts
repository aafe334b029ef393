import { Console } from 'node:console';
import { resolve } from 'node:path';
import type { ReplyForm } from '@germane/service/internal/tools/schemas';
import { findRoot } from '@germane/workspace';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { RootsListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import manifest from '../../package.json' with { type: 'json' };
import type { GlobalOptions } from '../open.js';
import { INSTRUCTIONS } from './instructions.js';
import { registerTools } from './register-tools.js';
import { folderByRoots } from './roots.js';
import { ServedWorkspace } from './served-workspace.js';
import { ToolHost } from './tool-host.js';

/** Serves one client on stdio, until it closes its end or we are told to stop. */
export async function serve(options: GlobalOptions, form: ReplyForm): Promise<void> {
  // stdout carries the protocol alone, whatever a library logs.
  globalThis.console = new Console(process.stderr);
  const directory = resolve(options.C ?? '.');
  // A folder that does not exist is refused at once.
  findRoot(directory);
  const workspace = new ServedWorkspace(directory, (folder) => ToolHost.open(folder, options));
  const server = new Server(
    { name: 'germane', version: manifest.version },
    { instructions: INSTRUCTIONS[form], capabilities: { tools: {} } },
  );
  registerTools(server, workspace, form);

  // A folder that the user named beats the client's roots.
  const chooseFolder = (): void =>
    workspace.moveTo(options.C === undefined ? folderByRoots(server, directory) : Promise.resolve(directory));
  server.oninitialized = chooseFolder;
  server.setNotificationHandler(RootsListChangedNotificationSchema, chooseFolder);

  const ended = new Promise((resolve) => {
    process.stdin.once('end', resolve).once('close', resolve);
    process.once('SIGINT', resolve).once('SIGTERM', resolve).once('SIGHUP', resolve);
  });
  await server.connect(new StdioServerTransport());
  await ended;
  await server.close();
  process.stdin.destroy();
  await workspace.close();
}
