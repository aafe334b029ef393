import type { Stats } from 'node:fs';
import { join } from 'node:path';
import { Folders, Logger } from '@germane/core';
import { injectable } from 'inversify';
import { GATE_VERSION } from '../gate/content.js';
import { JsonCache } from '../json-cache.js';
import { RACY_MS } from './change-times.js';

type Entry = readonly [path: string, size: number, mtimeMs: number, ctimeMs: number, hash: string];

/** The cache is saved once this share of it is new, since fewer files are quicker to hash again. */
const WORTH_SAVING = 1 / 200;

/** The hashes of files that have not changed since they were last read. Losing it costs only time. */
@injectable()
export class StatCache {
  private readonly file: JsonCache<Entry[]>;
  private known?: Map<string, Entry>;
  private unsaved = 0;

  constructor(folders: Folders, logger: Logger) {
    this.file = new JsonCache(join(folders.workspaceCache, 'stat-cache'), `2 ${GATE_VERSION}`, logger);
  }

  /** A path is cached only after its name has passed the gate. */
  has(path: string): boolean {
    return this.entries().has(path);
  }

  get(path: string, { size, mtimeMs, ctimeMs }: Stats): string | undefined {
    const known = this.entries().get(path);
    return known?.[1] === size && known[2] === mtimeMs && known[3] === ctimeMs ? known[4] : undefined;
  }

  /** `since` is a time before the file was read. */
  set(path: string, { size, mtimeMs, ctimeMs }: Stats, hash: string, since: number): void {
    if (ctimeMs > since - RACY_MS || Math.abs(mtimeMs - since) < RACY_MS) return;
    this.entries().set(path, [path, size, mtimeMs, ctimeMs, hash]);
    this.unsaved++;
  }

  /** Writes the cache if enough of it is new, without the files that are gone. */
  save(present: ReadonlyMap<string, unknown>): void {
    if (this.unsaved <= this.entries().size * WORTH_SAVING) return;
    this.unsaved = 0;
    for (const path of this.entries().keys()) if (!present.has(path)) this.entries().delete(path);
    this.file.write([...this.entries().values()]);
  }

  private entries(): Map<string, Entry> {
    if (!this.known) {
      this.known = new Map();
      for (const entry of this.file.read() ?? []) this.known.set(entry[0], entry);
    }
    return this.known;
  }
}
