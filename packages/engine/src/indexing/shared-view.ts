import type { IndexView, IndexWriter } from '@germane/code-index';
import type { Snapshot } from '@germane/core';

/** A view that requests may read side by side, or one after another. It begins with one borrower, and rests with none. */
export class SharedView {
  private borrowers = 1;
  private isRetired = false;

  constructor(
    readonly view: IndexView,
    private snapshot: Snapshot,
    private readonly writer: IndexWriter,
  ) {}

  /** False if the files differ, or if the index was written to or replaced, which gives it another writer. */
  borrowFor(snapshot: Snapshot, writer: IndexWriter): boolean {
    if (this.isRetired || writer !== this.writer || !haveSameFiles(snapshot, this.snapshot)) return false;
    if (this.borrowers === 0 && !this.view.resume()) {
      this.retire();
      return false;
    }
    this.snapshot = snapshot;
    this.borrowers++;
    return true;
  }

  giveBack(): void {
    if (--this.borrowers > 0) return;
    if (this.isRetired) this.view.close();
    else this.view.pause();
  }

  /** The view is closed as soon as no one reads it. */
  retire(): void {
    this.isRetired = true;
    if (this.borrowers === 0) this.view.close();
  }
}

function haveSameFiles({ files: a }: Snapshot, { files: b }: Snapshot): boolean {
  if (a === b) return true;
  if (a.size !== b.size) return false;
  for (const [path, hash] of a) if (b.get(path) !== hash) return false;
  return true;
}
