import { type FSWatcher, readdirSync, statfsSync, watch } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { codeOf } from '@germane/core';
import { pathIn } from '../root.js';

/** The `statfs` types of ext2 to ext4, XFS, Btrfs, F2FS, ZFS, bcachefs, tmpfs and overlayfs. */
const LOCAL_FILE_SYSTEMS = new Set([
  0xef53, 0x58465342, 0x9123683e, 0xf2f52010, 0x2fc12fc1, 0xca451a4e, 0x01021994, 0x794c7630,
]);
/** The system limits each user's watches, and other programs need some too. */
const MAX_FOLDERS = 20_000;
/** The kernel queues 16,384 events, and Node does not say when it has dropped the rest. */
const MAX_EVENTS = 4000;
const FOLDERS_PER_TURN = 64;

/**
 * Tells which entries of some folders have changed. Linux queues an event before the write that caused it returns, so
 * none is ever still on its way. That does not hold on other systems or for network drives, nor for a watcher that
 * batches events in a thread, as @parcel/watcher does.
 */
export class FolderWatcher {
  private readonly watchers = new Map<string, FSWatcher>();
  private changed = new Set<string>();
  private events = 0;

  constructor(
    private readonly root: string,
    private readonly onEvent: () => void,
  ) {}

  has(folder: string): boolean {
    return this.watchers.has(folder);
  }

  /** Watches the root and each folder below it that `isWanted` accepts, before listing it. Throws as `add` does. */
  async addTree(isWanted: (folder: string) => boolean): Promise<void> {
    const folders = [''];
    for (const [i, folder] of folders.entries()) {
      if (i % FOLDERS_PER_TURN === 0) await setImmediate();
      if (!this.add(folder)) continue;
      const entries = unlessOutOfReach(() => readdirSync(`${this.root}/${folder}`, { withFileTypes: true }));
      for (const entry of entries ?? []) {
        const path = pathIn(folder, entry.name);
        if (entry.isSymbolicLink() && entry.name === '.germaneignore') throw new Error(`${path} is a link`);
        if (entry.isDirectory() && isWanted(path)) folders.push(path);
      }
    }
  }

  /** Whether the folder is watched now, and was not before. Throws if its changes could be missed. */
  add(folder: string): boolean {
    if (this.has(folder)) return false;
    if (this.watchers.size >= MAX_FOLDERS) throw new Error(`there are more than ${MAX_FOLDERS} folders`);
    const absolute = `${this.root}/${folder}`;
    const watcher = unlessOutOfReach(() => {
      if (!LOCAL_FILE_SYSTEMS.has(statfsSync(absolute).type)) throw new Error(`${absolute} may not be on a local disk`);
      return watch(absolute, { persistent: false }, (_, name) => {
        if (++this.events <= MAX_EVENTS) this.changed.add(pathIn(folder, name ?? ''));
        this.onEvent();
      });
    });
    if (!watcher) return false;
    watcher.on('error', () => (this.events = Number.POSITIVE_INFINITY));
    this.watchers.set(folder, watcher);
    return true;
  }

  /** The paths that changed between the last call and this one, or nothing if some may have been missed. */
  async changes(): Promise<string[] | undefined> {
    // Between two turns the event loop is sure to have polled.
    await setImmediate();
    await setImmediate();
    const changed = this.events <= MAX_EVENTS ? [...this.changed] : undefined;
    [this.changed, this.events] = [new Set(), 0];
    return changed;
  }

  close(): void {
    for (const watcher of this.watchers.values()) watcher.close();
    this.watchers.clear();
  }
}

/** Skips a folder that is gone or unreadable. Its parent's watcher reports when that changes. */
function unlessOutOfReach<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EACCES'].includes(codeOf(error) ?? '')) return undefined;
    throw error;
  }
}
