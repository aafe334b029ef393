import type { Snapshot } from '@germane/core';
import { Workspace, type WorkTreeOptions } from '@germane/workspace';
import { injectable } from 'inversify';
import { Host } from './host.js';

/** Listing the files takes longer than a warm engine takes to answer, so a resident host lists them only after a change. */
@injectable()
export class RecentFiles {
  constructor(
    private readonly host: Host,
    private readonly workspace: Workspace,
  ) {}

  snapshot(options: WorkTreeOptions): Promise<Snapshot> {
    return this.host.isResident && !options.buffers?.size
      ? this.workspace.recentWorkTree(options)
      : this.workspace.workTree(options);
  }
}
