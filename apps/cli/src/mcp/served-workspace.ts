import { messageOf } from '@germane/core';
import { InUse } from '@germane/service/internal/in-use';
import { printToStderr } from '../terminal.js';
import type { ToolHost } from './tool-host.js';

/** The workspace that the server answers for. It changes when the client's roots do. */
export class ServedWorkspace {
  /** Rejected while the folder cannot be opened, so that each call reports why. */
  private current?: Promise<InUse<ToolHost>>;
  private readonly replaced: Promise<void>[] = [];

  constructor(
    private readonly firstDirectory: string,
    private readonly openHost: (directory: string) => Promise<ToolHost>,
  ) {}

  /** Calls that come from now on wait for the folder, and are answered for it. */
  moveTo(folder: Promise<string>): void {
    const before = this.current?.catch(() => undefined);
    this.current = (async () => {
      const [held, directory] = await Promise.all([before, folder]);
      if (held?.value.directory === directory) return held;
      if (held) this.replaced.push(held.retire());
      return this.open(directory);
    })();
    this.current.catch((error) => printToStderr(messageOf(error), 'warning:'));
  }

  async use<T>(work: (host: ToolHost) => Promise<T>): Promise<T> {
    return (await this.held()).use(work);
  }

  /** Waits for the calls that are running. It rejects if the last folder could not be opened. */
  async close(): Promise<void> {
    try {
      await (await this.held()).retire();
    } finally {
      await Promise.all(this.replaced);
    }
  }

  private held(): Promise<InUse<ToolHost>> {
    this.current ??= this.open(this.firstDirectory);
    return this.current;
  }

  private async open(directory: string): Promise<InUse<ToolHost>> {
    return new InUse(await this.openHost(directory), (host) => host.close());
  }
}
