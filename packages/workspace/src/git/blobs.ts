import { join } from 'node:path';
import { Folders, Logger } from '@germane/core';
import { injectable } from 'inversify';
import { type BlobAnswer, BlobReader } from './blob-reader.js';
import { start } from './command.js';
import { gitCommand } from './git-command.js';

/** The blobs of the repository and of its submodules. */
@injectable()
export class Blobs {
  private readonly readers = new Map<string, BlobReader>();
  private disposed = false;

  constructor(
    private readonly folders: Folders,
    private readonly logger: Logger,
  ) {}

  async read(id: string, limit: number, submodule = ''): Promise<BlobAnswer> {
    if (this.disposed) return undefined;
    const { root } = this.folders;
    const reader =
      this.readers.get(submodule) ??
      new BlobReader(
        () => start(gitCommand(root, ['cat-file', '--batch'], { folder: join(root, submodule) })),
        this.logger,
      );
    this.readers.set(submodule, reader);
    return reader.read(id, limit);
  }

  async dispose(): Promise<void> {
    this.disposed = true;
    await Promise.all([...this.readers.values()].map((reader) => reader.dispose()));
  }
}
