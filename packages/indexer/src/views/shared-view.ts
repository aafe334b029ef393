import type { IndexView, IndexWriter } from '@germane/code-index';
import type { Snapshot } from '@germane/core';

/** Counts the requests that read one view. It starts with one reader, and pauses the view while it has none. */
export class SharedView {
  private readers = 1;
  private isRetired = false;

  constructor(
    readonly view: IndexView,
    private snapshot: Snapshot,
    private readonly writer: IndexWriter,
  ) {}

  /** Adds a reader. False if the files differ, or the index was written to or replaced (it then has another writer). */
  acquire(snapshot: Snapshot, writer: IndexWriter): boolean {
    if (this.isRetired || writer !== this.writer || !haveSameFiles(snapshot, this.snapshot)) return false;
    if (this.readers === 0 && !this.view.resume()) {
      this.retire();
      return false;
    }
    this.snapshot = snapshot;
    this.readers++;
    return true;
  }

  release(): void {
    if (--this.readers > 0) return;
    if (this.isRetired) this.view.close();
    else this.view.pause();
  }

  /** The view is closed as soon as no one reads it. */
  retire(): void {
    this.isRetired = true;
    if (this.readers === 0) this.view.close();
  }
}

function haveSameFiles({ files: a }: Snapshot, { files: b }: Snapshot): boolean {
  if (a === b) return true;
  if (a.size !== b.size) return false;
  for (const [path, hash] of a) if (b.get(path) !== hash) return false;
  return true;
}
