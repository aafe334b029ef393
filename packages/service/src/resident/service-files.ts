import { closeSync, fstatSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Address {
  /** A Unix socket or, on Windows, a named pipe. */
  readonly socket: string;
  /** Anyone may take the name of a socket that has gone, but only its owner can read this secret. */
  readonly token: string;
  readonly pid: number;
}

/** The files of one workspace's service, in that workspace's cache folder. */
export class ServiceFiles {
  /** Locked by the service for as long as it runs. */
  readonly lock: string;
  /** The stderr of a detached service. */
  readonly log: string;
  /** Exists from the moment that a client starts the service until it listens. */
  readonly starting: string;
  private readonly address: string;

  constructor(readonly folder: string) {
    this.lock = join(folder, 'service.db');
    this.log = join(folder, 'service.log');
    this.starting = join(folder, 'service.starting');
    this.address = join(folder, 'service.json');
  }

  /** Undefined if there is none, or if another user could have read or written it. */
  readAddress(): Address | undefined {
    let file: number | undefined;
    try {
      file = openSync(this.address, 'r');
      const { uid, mode } = fstatSync(file);
      // Windows has no such owners or modes. There the folder inherits the protection of the user's profile.
      if (process.getuid && (uid !== process.getuid() || mode & 0o077)) return undefined;
      const address: Address = JSON.parse(readFileSync(file, 'utf8'));
      return typeof address.socket === 'string' && typeof address.token === 'string' ? address : undefined;
    } catch {
      return undefined;
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }

  /** Only the holder of the lock may write or remove the address. */
  writeAddress(address: Address): void {
    const draft = `${this.address}.new`;
    rmSync(draft, { force: true });
    writeFileSync(draft, JSON.stringify(address), { mode: 0o600, flag: 'wx' });
    renameSync(draft, this.address);
  }

  removeAddress(): void {
    rmSync(this.address, { force: true });
  }
}
