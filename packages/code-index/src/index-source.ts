import type { Content, FileRow } from './entry.js';
import type { StoredSegment } from './stored-segments.js';
import type { Segment } from './terms/segment.js';

/** What a view reads: an index as it stood at one moment. */
export interface IndexSource {
  readonly rows: readonly FileRow[];
  content(key: number, column: keyof Content): string;
  /** `known` caches stored segments by stamp. The call adds the new ones to it, and removes those that are gone. */
  segments(known: Map<string, StoredSegment>): readonly Segment[];
  /** Ends the read transaction, since an open one keeps SQLite from emptying its write-ahead log. */
  pause(): void;
  /** Starts a new transaction. False if the index was written to meanwhile, and the source can then only be closed. */
  resume(): boolean;
  close(): void;
}
