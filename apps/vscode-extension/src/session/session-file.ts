import { createHash } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { codeOf } from '@germane/core';

/** Change it with the shape of what is saved. A file of another format is ignored. */
const FORMAT = 1;

/**
 * One workspace's unfinished work, in a file that only its owner can read. VS Code's own `workspaceState` is written
 * seconds later, and its storage folder gets another name while the window before a reload still holds it.
 */
export class SessionFile<State> {
  private readonly path: string;

  constructor(folder: string, workspace: string) {
    this.path = join(folder, `${createHash('sha256').update(workspace).digest('hex').slice(0, 16)}.json`);
  }

  async read(): Promise<State | undefined> {
    try {
      const { format, state } = JSON.parse(await readFile(this.path, 'utf8'));
      return format === FORMAT ? state : undefined;
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    }
  }

  /** Synchronous, since the window may be closing. Without a state, it deletes the file. */
  write(state: State | undefined): void {
    if (!state) {
      rmSync(this.path, { force: true });
      return;
    }
    const temporary = `${this.path}.${process.pid}`;
    mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    writeFileSync(temporary, JSON.stringify({ format: FORMAT, state }), { mode: 0o600 });
    renameSync(temporary, this.path);
  }
}
