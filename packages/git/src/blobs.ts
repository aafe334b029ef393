import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { join } from 'node:path';
import { Folders, Logger } from '@germane/core';
import { injectable } from 'inversify';
import { type BlobAnswer, BlobReader } from './blob-reader.js';
import { gitCommand } from './git-command.js';
import { GitFiles } from './git-files.js';
import { start } from './system/command.js';

interface Running {
  readonly reader: BlobReader;
  readonly stamp: string;
}

/** The blobs of the repository and of its submodules. */
@injectable()
export class Blobs {
  private readonly readers = new Map<string, Running>();
  private disposed = false;

  constructor(
    private readonly folders: Folders,
    private readonly logger: Logger,
  ) {}

  /** If a blob is missing and the folder has been cloned again, the git that still reads the old clone is restarted. */
  async read(id: string, limit: number, submodule = ''): Promise<BlobAnswer> {
    if (this.disposed) return undefined;
    const folder = join(this.folders.root, submodule);
    const running = this.readers.get(folder) ?? this.start(folder);
    const answer = await running.reader.read(id, limit);
    if (answer !== undefined || running.stamp === new GitFiles(folder).setupStamp) return answer;
    if (this.readers.get(folder) === running) this.readers.delete(folder);
    await running.reader.dispose();
    return this.read(id, limit, submodule);
  }

  async dispose(): Promise<void> {
    this.disposed = true;
    await Promise.all([...this.readers.values()].map(({ reader }) => reader.dispose()));
  }

  private start(folder: string): Running {
    const spawn = (): ChildProcessWithoutNullStreams =>
      start(gitCommand(this.folders.root, ['cat-file', '--batch'], { folder }));
    const running = { reader: new BlobReader(spawn, this.logger), stamp: new GitFiles(folder).setupStamp };
    this.readers.set(folder, running);
    return running;
  }
}
