import type { Snapshot } from '@germane/core';
import { stillnessOf, Workspace, type WorkTreeOptions } from '@germane/workspace';
import { injectable } from 'inversify';
import { Places } from './places.js';
import { Host } from './servers/host.js';
import { Views } from './views.js';

type Buffers = ReadonlyMap<string, string>;

/** Listing the files takes longer than a warm server takes to answer, so a resident host lists them only after a change. */
@injectable()
export class RecentFiles {
  private last?: { readonly snapshot: Snapshot; readonly buffers: Buffers; readonly isStill: () => boolean };

  constructor(
    private readonly places: Places,
    private readonly host: Host,
    private readonly workspace: Workspace,
    private readonly views: Views,
  ) {}

  /** Its files are current. Its commit may not be. */
  async snapshot(options: WorkTreeOptions): Promise<Snapshot> {
    if (!this.host.isResident || options.buffers?.size) return this.workspace.workTree(options);
    const buffers = new Map(this.host.editor?.buffers());
    if (this.last && areSame(this.last.buffers, buffers) && this.last.isStill()) return this.last.snapshot;
    const since = Date.now();
    const snapshot = await this.workspace.workTree(options);
    this.last = { snapshot, buffers, isStill: stillnessOf(this.places.root, snapshot, since) };
    this.views.keepWarm(snapshot);
    return snapshot;
  }
}

function areSame(a: Buffers, b: Buffers): boolean {
  return a.size === b.size && [...a].every(([path, text]) => b.get(path) === text);
}
