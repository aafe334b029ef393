import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { type Folders, GermaneError, messageOf } from '@germane/core';
import { storageFailure, withFileLock } from '@germane/sqlite';
import { checkWritable, holds, syncFolder, writeDurably } from './disk.js';
import { type Entry, parseEntry, printEntry, reversed } from './journal-entry.js';
import type { FileWrite } from './plan.js';
import { refusal } from './refusal.js';
import { foldersToMake, newToken, removeCopies, removeEmptyFolders, writeAll } from './write-all.js';

export type JournalFolders = Pick<Folders, 'root' | 'workspaceData'>;

export interface Reversal {
  /** The writes that took a change back. */
  readonly writes: readonly FileWrite[];
  readonly warnings: string[];
}

const FORMAT = 1;
/** The oldest changes are forgotten past either limit. The last one is always kept. */
const MAX_ENTRIES = 50;
const MAX_BYTES = 100 * 2 ** 20;

/**
 * Makes changes so that they can be taken back, by `undo` or after a crash.
 *
 * A change is one file here, and its name is its state: `pending.json` while the workspace may hold only part of it,
 * and `NUMBER.json` once it holds all. An apply renames the one to the other, and an undo renames it back. So whatever
 * was interrupted, recovery is the same: reverse what is pending.
 */
export class Journal {
  private readonly folder: string;
  private readonly pending: string;
  /** The temporary name under which each file of the journal is written. */
  private readonly incoming: string;

  constructor(private readonly folders: JournalFolders) {
    this.folder = join(folders.workspaceData, 'undo');
    this.pending = join(this.folder, 'pending.json');
    this.incoming = join(this.folder, 'incoming');
  }

  /** Changes every file or none. Gives the warnings of any recovery that had to come first. */
  apply(writes: readonly FileWrite[]): string[] {
    if (writes.length === 0) return [];
    return this.locked(() => {
      const warnings = this.reversePending()?.warnings ?? [];
      const entry = { token: newToken(), writes, folders: foldersToMake(writes) };
      this.store(this.pending, printEntry(entry, this.root()));
      this.write(writes, entry, () => rmSync(this.pending));
      this.rename(this.pending, this.fileOf((this.numbers()[0] ?? 0) + 1));
      this.prune();
      return warnings;
    });
  }

  /** Takes back the last change that is still applied, even if only in part. */
  undo(): Reversal {
    if (!existsSync(this.folder)) throw nothingToUndo();
    return this.locked(() => {
      const interrupted = this.reversePending();
      if (interrupted) return interrupted;
      const [last] = this.numbers();
      if (last === undefined) throw nothingToUndo();
      const entry = this.read(this.fileOf(last));
      const writes = reversed(entry.writes);
      for (const { path, file, before } of writes) {
        if (!holds(file, before))
          throw refusal(path, 'has changed since the edit was applied', 'Take back the later change first.');
        checkWritable(path, file);
      }
      this.rename(this.fileOf(last), this.pending);
      this.write(writes, entry, () => this.rename(this.pending, this.fileOf(last)));
      this.close(entry);
      return { writes, warnings: [] };
    });
  }

  /** Rolls back an apply that was interrupted, or finishes such an undo. Gives what the user should be told. */
  recover(): string[] {
    if (!existsSync(this.pending) && !existsSync(this.incoming)) return [];
    return this.locked(() => this.reversePending()?.warnings ?? []);
  }

  private reversePending(): Reversal | undefined {
    rmSync(this.incoming, { force: true });
    if (!existsSync(this.pending)) return undefined;
    const entry = this.read(this.pending);
    const open = reversed(entry.writes).filter(({ file, after }) => !holds(file, after));
    const untouched = new Set(open.filter(({ file, before }) => holds(file, before)));
    removeCopies(entry.writes, entry.token);
    writeAll([...untouched], entry.token);
    this.close(entry);
    const edited = open.filter((write) => !untouched.has(write));
    const warnings = [
      `An edit of ${listed(entry.writes)} was interrupted while it was applied or undone, and has been taken back.`,
      ...edited.map(({ path }) => `${path} has changed since then, so it was left as it is. It may hold that edit.`),
    ];
    return { writes: [...untouched], warnings };
  }

  /** A `GermaneError` from `writeAll` means that nothing changed. After any other, the entry stays pending. */
  private write(writes: readonly FileWrite[], { token }: Entry, abandon: () => void): void {
    try {
      writeAll(writes, token);
    } catch (error) {
      if (error instanceof GermaneError) abandon();
      throw error;
    }
  }

  private close({ folders }: Entry): void {
    removeEmptyFolders(folders);
    rmSync(this.pending);
    syncFolder(this.folder);
  }

  private locked<T>(work: () => T): T {
    try {
      this.checkFormat();
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      chmodSync(this.folder, 0o700);
      return withFileLock(join(this.folder, 'lock'), () => {
        if (!this.checkFormat()) this.store(join(this.folder, 'format'), `${FORMAT}\n`);
        return work();
      });
    } catch (error) {
      throw error instanceof GermaneError ? error : storageFailure(this.folder, error);
    }
  }

  /** Refuses a newer format. False if the journal has no `format` file yet. */
  private checkFormat(): boolean {
    const file = join(this.folder, 'format');
    const format = existsSync(file) ? Number(readFileSync(file, 'utf8')) : undefined;
    if (format !== undefined && format > FORMAT) {
      const message = `The undo journal in ${this.folder} is from a newer version of Germane, so nothing was changed.`;
      throw new GermaneError('newer-data', message, 'Update Germane.');
    }
    return format === FORMAT;
  }

  private read(file: string): Entry {
    const [text, root] = [readFileSync(file, 'utf8'), this.root()];
    try {
      return parseEntry(text, root);
    } catch (cause) {
      // The parser's own message may quote the entry, which is not masked.
      const remedy = 'Delete it. The edit that it records cannot be taken back.';
      throw new GermaneError('storage-failed', `${file} is damaged, so nothing was changed.`, remedy, { cause });
    }
  }

  private store(file: string, text: string): void {
    rmSync(this.incoming, { force: true });
    writeDurably(this.incoming, text, 0o600);
    this.rename(this.incoming, file);
  }

  private rename(from: string, to: string): void {
    renameSync(from, to);
    syncFolder(this.folder);
  }

  private prune(): void {
    let bytes = 0;
    for (const [age, number] of this.numbers().entries()) {
      bytes += statSync(this.fileOf(number)).size;
      if (age >= MAX_ENTRIES || (age > 0 && bytes > MAX_BYTES)) rmSync(this.fileOf(number));
    }
  }

  /** The newest first. */
  private numbers(): number[] {
    const names = readdirSync(this.folder).filter((name) => /^[1-9]\d*\.json$/.test(name));
    return names.map((name) => Number.parseInt(name, 10)).sort((a, b) => b - a);
  }

  private fileOf(number: number): string {
    return join(this.folder, `${number}.json`);
  }

  private root(): string {
    return realpathSync(this.folders.root);
  }
}

/** For the start of a process, where trouble with the journal should not stop a command that only reads. */
export function recover(folders: JournalFolders): string[] {
  try {
    return new Journal(folders).recover();
  } catch (error) {
    const remedy = error instanceof GermaneError ? ` ${error.remedy}` : '';
    return [`An interrupted edit could not be taken back. ${messageOf(error)}${remedy}`];
  }
}

function nothingToUndo(): GermaneError {
  return new GermaneError('nothing-to-undo', 'There is no applied edit to take back.', 'Use git for older changes.');
}

function listed(writes: readonly FileWrite[]): string {
  const named = writes.slice(0, 3).map(({ path }) => path);
  return named.join(', ') + (writes.length > named.length ? ` and ${writes.length - named.length} more` : '');
}
