import { digest } from './digest.js';
import type { Content, FileRow } from './entry.js';
import type { IndexSource } from './index-source.js';
import { IndexView } from './index-view.js';
import type { IndexWriter } from './index-writer.js';
import type { ParsedFile, RefusedFile } from './records.js';
import type { Segment } from './terms/segment.js';

/** Files in overlays have negative keys that are never reused, so one overlay can take over the files of another. */
let lastKey = 0;

/** Changes in memory on top of the stored index as it is now. The cost depends on the changes, not on the index's size. */
export class Overlay implements IndexWriter {
  private readonly rows: Map<string, FileRow>;
  private readonly contents = new Map<number, Content>();
  private readonly segments = new Set<Segment>();

  constructor(private readonly stored: IndexSource) {
    this.rows = new Map(stored.rows.map((row) => [row.path, row]));
  }

  /** Copies from an earlier overlay, which may be closed, the files whose path and hash are in `wanted`. */
  reuse(earlier: Overlay, wanted: ReadonlyMap<string, string>): void {
    for (const [path, row] of earlier.rows) {
      const { key, hash } = row;
      if (key >= 0 || wanted.get(path) !== hash || this.rows.get(path)?.hash === hash) continue;
      this.add(row, earlier.contents.get(key));
    }
    for (const segment of earlier.segments)
      if (segment.members.some(([key]) => this.contents.has(key))) this.segments.add(segment);
  }

  hashes(): Map<string, string> {
    const hashes = new Map<string, string>();
    for (const row of this.rows.values()) hashes.set(row.path, row.hash);
    return hashes;
  }

  put(files: readonly (ParsedFile | RefusedFile)[]): void {
    for (const { entries, segment } of digest(files, () => --lastKey)) {
      for (const { row, content } of entries) this.add(row, content);
      this.segments.add(segment);
    }
  }

  remove(paths: readonly string[]): void {
    for (const path of paths) this.rows.delete(path);
  }

  /** Nothing may be written after this. Closing the view closes the overlay. */
  view(): IndexView {
    const { stored } = this;
    return new IndexView({
      rows: [...this.rows.values()],
      content: (key, column) => this.contents.get(key)?.[column] ?? stored.content(key, column),
      segments: (known) => [...stored.segments(known), ...this.segments],
      pause: () => stored.pause(),
      resume: () => stored.resume(),
      close: () => stored.close(),
    });
  }

  close(): void {
    this.stored.close();
  }

  private add(row: FileRow, content: Content | undefined): void {
    this.rows.set(row.path, row);
    if (content) this.contents.set(row.key, content);
  }
}
