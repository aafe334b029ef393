import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import { codeOf, type Logger, messageOf } from '@germane/core';

/** A cache in a JSON file. A file that is missing, damaged or of another version reads as undefined, and no call throws. */
export class JsonCache<T> {
  constructor(
    private readonly file: string,
    private readonly version: string,
    private readonly logger: Logger,
  ) {}

  read(): T | undefined {
    try {
      const stored = readFileSync(this.file);
      const body = stored.subarray(stored.indexOf('\n') + 1);
      if (stored.toString('latin1', 0, stored.length - body.length) === this.headerOf(body))
        return JSON.parse(`${body}`);
      this.logger.debug(`${basename(this.file)} is damaged or of another version, and will be rebuilt.`);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') this.logger.debug(`${basename(this.file)} was not read: ${messageOf(error)}`);
    }
    return undefined;
  }

  write(value: T): void {
    try {
      const body = JSON.stringify(value);
      this.replace(this.headerOf(body) + body);
    } catch (error) {
      this.logger.debug(`${basename(this.file)} was not saved: ${messageOf(error)}`);
    }
  }

  private replace(text: string): void {
    const draft = `${this.file}.${randomUUID()}`;
    mkdirSync(dirname(this.file), { recursive: true, mode: 0o700 });
    try {
      writeFileSync(draft, text, { mode: 0o600 });
      renameSync(draft, this.file);
    } finally {
      rmSync(draft, { force: true });
    }
  }

  private headerOf(body: Buffer | string): string {
    return `${this.version} ${crc32(body)}\n`;
  }
}
