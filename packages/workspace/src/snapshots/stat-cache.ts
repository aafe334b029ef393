import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, Folders, Logger, messageOf } from '@germane/core';
import { injectable } from 'inversify';
import { objectId } from '../git/object-id.js';
import { RACY_MS } from './stillness.js';

export type Stamped = readonly [path: string, size: number, mtimeMs: number, ctimeMs: number, hash: string];

/** The hashes of files that have not changed since they were last read. Losing it costs only time. */
@injectable()
export class StatCache {
  private known?: Map<string, Stamped>;
  private changed = false;

  constructor(
    private readonly folders: Folders,
    private readonly logger: Logger,
  ) {}

  get(path: string, { size, mtimeMs, ctimeMs }: Stats): string | undefined {
    const known = this.entries().get(path);
    return known?.[1] === size && known[2] === mtimeMs && known[3] === ctimeMs ? known[4] : undefined;
  }

  /** `since` is a time before the file was read. */
  set(path: string, { size, mtimeMs, ctimeMs }: Stats, hash: string, since: number): void {
    if (ctimeMs > since - RACY_MS || Math.abs(mtimeMs - since) < RACY_MS) return;
    this.entries().set(path, [path, size, mtimeMs, ctimeMs, hash]);
    this.changed = true;
  }

  /** Stores what is new, and forgets the files that are gone. */
  save(present: ReadonlyMap<string, unknown>): void {
    if (!this.changed) return;
    this.changed = false;
    for (const path of this.entries().keys()) if (!present.has(path)) this.entries().delete(path);
    try {
      this.write(JSON.stringify([...this.entries().values()]));
    } catch (error) {
      this.logger.debug(`The stat cache was not saved: ${messageOf(error)}`);
    }
  }

  private get file(): string {
    return join(this.folders.workspaceCache, 'stat-cache');
  }

  private entries(): Map<string, Stamped> {
    this.known ??= new Map(this.read().map((entry) => [entry[0], entry]));
    return this.known;
  }

  private read(): Stamped[] {
    try {
      const stored = readFileSync(this.file);
      const body = stored.subarray(stored.indexOf('\n') + 1);
      if (stored.toString('latin1', 0, stored.length - body.length) === headerOf(body)) return JSON.parse(`${body}`);
      this.logger.debug('The stat cache is damaged or of another version, and will be rebuilt.');
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') this.logger.debug(`The stat cache was not read: ${messageOf(error)}`);
    }
    return [];
  }

  private write(body: string): void {
    const draft = `${this.file}.${randomUUID()}`;
    mkdirSync(this.folders.workspaceCache, { recursive: true, mode: 0o700 });
    try {
      writeFileSync(draft, headerOf(Buffer.from(body)) + body, { mode: 0o600 });
      renameSync(draft, this.file);
    } finally {
      rmSync(draft, { force: true });
    }
  }
}

/** The format's version and a checksum. */
function headerOf(body: Buffer): string {
  return `1 ${objectId('blob', body, 'sha1')}\n`;
}
