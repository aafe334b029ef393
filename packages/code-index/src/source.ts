import type { Content, FileRow } from './entry.js';
import type { SegmentInBlocks } from './stored-segments.js';
import type { Segment } from './terms/segment.js';

/** What a view reads: an index as it stood at one moment. */
export interface Source {
  readonly rows: readonly FileRow[];
  content(key: number, column: keyof Content): string;
  /** `known` holds, by stamp, what was read of stored segments. It is brought up to date. */
  segments(known: Map<string, SegmentInBlocks>): readonly Segment[];
  /** Lets go of the stored index, since a reader keeps SQLite's log from being emptied. */
  pause(): void;
  /** False if the index was written to meanwhile. It is then good only for closing. */
  resume(): boolean;
  close(): void;
}
