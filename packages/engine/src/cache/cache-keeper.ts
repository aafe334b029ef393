import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Folders, Logger, messageOf, sumOf } from '@germane/core';
import { isInUse, removeDatabase } from '@germane/sqlite';
import { injectable } from 'inversify';
import { Configuration } from '../settings/configuration.js';
import { cacheAllowance } from './allowance.js';
import {
  type Holding,
  isOrphan,
  ROOT_FILE,
  sharedHoldings,
  unlessMissing,
  workspaceFoldersIn,
  workspaceHolding,
} from './holdings.js';

/** A sweep looks at every workspace, so it waits for this engine's files to grow by this much, or for an hour. */
const SWEEP_AFTER = { bytes: 2 ** 20, ms: 3_600_000 };

/** Keeps the cache within its allowance. It spares this workspace's own, and whatever any process has open. */
@injectable()
export class CacheKeeper {
  private sweptAtBytes = 0;

  constructor(
    private readonly folders: Folders,
    private readonly configuration: Configuration,
    private readonly logger: Logger,
  ) {}

  /** Call it before the index is first written. */
  noteUse(): void {
    try {
      mkdirSync(this.folders.workspaceCache, { recursive: true, mode: 0o700 });
      writeFileSync(join(this.folders.workspaceCache, ROOT_FILE), this.folders.root, { mode: 0o600 });
      this.sweptAtBytes = this.ownBytes();
    } catch (error) {
      this.note(error);
    }
  }

  /** Never rejects: a cache that stays too large fails no request. */
  async tidy(): Promise<void> {
    try {
      if (this.isDue()) await this.sweep();
    } catch (error) {
      this.note(error);
    }
  }

  private isDue(): boolean {
    const sweptAt = statSync(this.marker, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return (
      Math.abs(Date.now() - sweptAt) > SWEEP_AFTER.ms ||
      unlessMissing(() => readFileSync(this.marker, 'utf8')) !== `${cacheAllowance(this.configuration)}` ||
      this.ownBytes() - this.sweptAtBytes > SWEEP_AFTER.bytes
    );
  }

  private async sweep(): Promise<void> {
    const { workspaceCache, sharedCache } = this.folders;
    const allowance = cacheAllowance(this.configuration);
    writeFileSync(this.marker, `${allowance}`, { mode: 0o600 });
    const workspaces = workspaceFoldersIn(dirname(workspaceCache)).map(workspaceHolding);
    const all = [...workspaces, ...sharedHoldings(sharedCache)];
    const orphans = new Set(workspaces.filter(({ path }) => isOrphan(path)));
    const byAge = all.toSorted((a, b) => a.lastUse - b.lastUse);
    let excess = sumOf(all, ({ bytes }) => bytes) - allowance;
    for (const holding of new Set([...orphans, ...byAge])) {
      const mayGo = holding.path !== workspaceCache && (excess > 0 || orphans.has(holding));
      if (mayGo && (await this.remove(holding).catch(this.note))) excess -= holding.bytes;
    }
    this.sweptAtBytes = this.ownBytes();
  }

  private async remove({ path, files }: Holding): Promise<boolean> {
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
    return sumOf([workspaceHolding(workspaceCache), ...sharedHoldings(sharedCache)], ({ bytes }) => bytes);
  }

  /** It holds the allowance of the last sweep. */
  private get marker(): string {
    return join(dirname(this.folders.workspaceCache), 'swept');
  }

  private readonly note = (error: unknown): void => this.logger.debug(`cache: not tidied: ${messageOf(error)}`);
}
