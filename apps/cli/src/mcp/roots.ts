import { existsSync, realpathSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { messageOf } from '@germane/core';
import { platform } from '@germane/workspace';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { printToStderr } from '../terminal.js';

const TIMEOUT_MS = 5000;

/** The working folder if it lies in one of the client's roots or the client names none, and otherwise the first root. */
export async function folderByRoots(server: Server, workingFolder: string): Promise<string> {
  if (!server.getClientCapabilities()?.roots) return workingFolder;
  try {
    const { roots } = await server.listRoots(undefined, { timeout: TIMEOUT_MS });
    const folders = roots
      .map(({ uri }) => fileURLToPath(uri))
      .filter((path) => existsSync(path) && statSync(path).isDirectory())
      .map((path) => realpathSync(path));
    return folders.some((root) => platform.holds(root, workingFolder)) ? workingFolder : (folders[0] ?? workingFolder);
  } catch (error) {
    printToStderr(`The client did not give its roots: ${messageOf(error)}`, 'warning:');
    return workingFolder;
  }
}
