import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * What `--remove` would wrongly take for ours, because it was empty: a file, a folder, or a `"mcpServers": {}`.
 * Most files have none, and are restored from their own text alone.
 */
export interface Remnant {
  readonly emptyFolder?: string;
  /** Makes the original out of the text without our parts, while that has this hash. */
  readonly splice?: { readonly hash: string; readonly start: number; readonly end: number; readonly text: string };
}

/** Stores a remnant for each file that has one. */
export class Remnants {
  constructor(private readonly folder: string) {}

  of(file: string): Remnant {
    const record = join(this.folder, hashOf(file));
    return existsSync(record) ? JSON.parse(readFileSync(record, 'utf8')) : {};
  }

  set(file: string, remnant: Remnant): void {
    const record = join(this.folder, hashOf(file));
    if (remnant.emptyFolder || remnant.splice) {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeFileSync(record, JSON.stringify(remnant), { mode: 0o600 });
    } else rmSync(record, { force: true });
  }
}

/** The file as it was before `setup`, given its text without our parts. Undefined means that there was no file. */
export function restored(bare: string, { splice }: Remnant): string | undefined {
  if (splice?.hash !== hashOf(bare)) return bare || undefined;
  return bare.slice(0, splice.start) + splice.text + bare.slice(splice.end);
}

/** What `restored` needs to give `original`. Only the stretch that differs is stored, since these files may hold keys. */
export function spliceFor(bare: string, original: string | undefined): Remnant['splice'] {
  if (original === undefined || original === restored(bare, {})) return undefined;
  const shorter = Math.min(bare.length, original.length);
  let [start, tail] = [0, 0];
  while (start < shorter && bare[start] === original[start]) start++;
  while (start + tail < shorter && bare.at(-1 - tail) === original.at(-1 - tail)) tail++;
  return { hash: hashOf(bare), start, end: bare.length - tail, text: original.slice(start, original.length - tail) };
}

function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}
