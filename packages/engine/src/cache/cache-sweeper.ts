import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Folders, Logger, messageOf, sumOf } from '@germane/core';
import { isInUse, removeDatabase } from '@germane/sqlite';
import { injectable } from 'inversify';
import { Configuration } from '../settings/configuration.js';
import {
  type CacheEntry,
  isOrphan,
  ROOT_FILE,
  sharedEntries,
  unlessMissing,
  workspaceEntry,
  workspaceFoldersIn,
} from './cache-entries.js';

/** A file's parse is a seventh of its size in an index, so this share covers more code than the indexes hold. */
const SHARE_FOR_PARSES = 0.25;
/** A sweep looks at every workspace, so it runs only after this much time, or this much growth of this engine's files. */
const SWEEP_AFTER = { bytes: 2 ** 20, ms: 3_600_000 };

/** Keeps the cache within `cache.maxMegabytes`. It never deletes this workspace's cache, or one that is open anywhere. */
@injectable()
export class CacheSweeper {
  private sweptAtBytes = 0;

  constructor(
    private readonly folders: Folders,
    private readonly configuration: Configuration,
    private readonly logger: Logger,
  ) {}

  /** Call it before the index is first written. */
  recordUse(): void {
    try {
      mkdirSync(this.folders.workspaceCache, { recursive: true, mode: 0o700 });
      writeFileSync(join(this.folders.workspaceCache, ROOT_FILE), this.folders.root, { mode: 0o600 });
      this.sweptAtBytes = this.ownBytes();
    } catch (error) {
      this.logFailure(error);
    }
  }

  /** Never rejects: a cache that stays too large fails no request. */
  async sweepIfDue(): Promise<void> {
    try {
      if (this.isDue()) await this.sweep();
    } catch (error) {
      this.logFailure(error);
    }
  }

  private isDue(): boolean {
    const sweptAt = statSync(this.marker, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return (
      Math.abs(Date.now() - sweptAt) > SWEEP_AFTER.ms ||
      unlessMissing(() => readFileSync(this.marker, 'utf8')) !== `${cacheLimit(this.configuration)}` ||
      this.ownBytes() - this.sweptAtBytes > SWEEP_AFTER.bytes
    );
  }

  private async sweep(): Promise<void> {
    const { workspaceCache, sharedCache } = this.folders;
    const limit = cacheLimit(this.configuration);
    writeFileSync(this.marker, `${limit}`, { mode: 0o600 });
    const workspaces = workspaceFoldersIn(dirname(workspaceCache)).map(workspaceEntry);
    const all = [...workspaces, ...sharedEntries(sharedCache)];
    const orphans = new Set(workspaces.filter(({ path }) => isOrphan(path)));
    const byAge = all.toSorted((a, b) => a.lastUse - b.lastUse);
    let excess = sumOf(all, ({ bytes }) => bytes) - limit;
    for (const entry of new Set([...orphans, ...byAge])) {
      const isRemovable = entry.path !== workspaceCache && (excess > 0 || orphans.has(entry));
      if (isRemovable && (await this.remove(entry).catch(this.logFailure))) excess -= entry.bytes;
    }
    this.sweptAtBytes = this.ownBytes();
  }

  private async remove({ path, files }: CacheEntry): Promise<boolean> {
    const databases = files.filter((file) => file.endsWith('.db'));
    if (databases.some(isInUse)) return false;
    this.logger.debug(`cache: deleting ${path}`);
    // A process that opens one at this very moment notices that it is gone, and starts a new one.
    for (const database of databases) removeDatabase(database);
    if (!databases.includes(path)) await rm(path, { recursive: true, force: true });
    return true;
  }

  private ownBytes(): number {
    const { workspaceCache, sharedCache } = this.folders;
    return sumOf([workspaceEntry(workspaceCache), ...sharedEntries(sharedCache)], ({ bytes }) => bytes);
  }

  /** A file that holds the limit of the last sweep. Its modification time is the time of that sweep. */
  private get marker(): string {
    return join(dirname(this.folders.workspaceCache), 'swept');
  }

  private readonly logFailure = (error: unknown): void => this.logger.debug(`cache: not swept: ${messageOf(error)}`);
}

/** In bytes. The parses are one database, which enforces this limit itself, row by row. */
export function parseCacheLimit(configuration: Configuration): number {
  return cacheLimit(configuration) * SHARE_FOR_PARSES;
}

function cacheLimit({ settings }: Configuration): number {
  return settings['cache.maxMegabytes'] * 2 ** 20;
}
