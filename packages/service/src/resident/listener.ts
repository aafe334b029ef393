import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmdirSync, rmSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { GermaneError, messageOf } from '@germane/core';
import { tryProcessLock } from '@germane/engine/internal';
import { liesUnder, platform } from '@germane/workspace';
import type { Address, ServiceFiles } from './service-files.js';

/** macOS has room for 104 bytes, the final NUL included, and Node would cut a longer path without a word. */
const MAX_SOCKET_BYTES = 103;
const FOLDER_PREFIX = 'germane-service-';
const SOCKET_NAME = 'socket';

/** The one socket of a workspace's service, with the lock that makes it the only one, and the address that names it. */
export class Listener {
  private constructor(
    private readonly files: ServiceFiles,
    private readonly server: Server,
    readonly address: Address,
    private readonly unlock: () => void,
  ) {}

  /** Undefined while another process has the lock. */
  static async open(
    files: ServiceFiles,
    root: string,
    onConnection: (socket: Socket) => void,
  ): Promise<Listener | undefined> {
    try {
      const unlock = tryProcessLock(files.lock);
      if (!unlock) return undefined;
      const stale = files.readAddress();
      if (stale) removeSocket(stale.socket);
      const address = { socket: newSocketPath(root), token: randomUUID(), pid: process.pid };
      const server = createServer(onConnection);
      await once(server.listen(address.socket), 'listening');
      if (!platform.isWindows) chmodSync(address.socket, 0o600);
      files.writeAddress(address);
      rmSync(files.starting, { force: true });
      return new Listener(files, server, address, unlock);
    } catch (cause) {
      const remedy = `Make ${files.folder} and the temporary folder writable.`;
      throw new GermaneError('service-failed', `The service cannot listen: ${messageOf(cause)}.`, remedy, { cause });
    }
  }

  /** False once the cache or the temporary folder has been cleared. */
  get isReachable(): boolean {
    return this.isPublished && (platform.isWindows || existsSync(this.address.socket));
  }

  /** Open connections stay open. */
  close(): void {
    if (this.isPublished) this.files.removeAddress();
    this.server.close();
    removeSocket(this.address.socket);
    this.unlock();
  }

  private get isPublished(): boolean {
    return this.files.readAddress()?.token === this.address.token;
  }
}

/** In a new folder that only its owner can enter, so nothing that another user has prepared is ever used. */
function newSocketPath(root: string): string {
  if (platform.isWindows) return `\\\\.\\pipe\\${FOLDER_PREFIX}${randomUUID()}`;
  const usual = resolve(tmpdir());
  const fits = Buffer.byteLength(join(usual, `${FOLDER_PREFIX}XXXXXX`, SOCKET_NAME)) <= MAX_SOCKET_BYTES;
  const parent = fits && existsSync(usual) && !liesUnder(root, usual) ? usual : '/tmp';
  return join(mkdtempSync(join(parent, FOLDER_PREFIX)), SOCKET_NAME);
}

function removeSocket(socket: string): void {
  if (platform.isWindows || !basename(dirname(socket)).startsWith(FOLDER_PREFIX)) return;
  try {
    rmSync(socket, { force: true });
    rmdirSync(dirname(socket));
  } catch {
    // It is gone, or is no longer ours. No address names it any more.
  }
}
