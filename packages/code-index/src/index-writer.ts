import type { IndexLocation, ParsedFile, RefusedFile } from './records.js';

/** Changes an index a batch at a time. */
export interface IndexWriter {
  /** With a location, another thread can open the same index and do the writing. */
  readonly location?: IndexLocation;
  /** Path to content hash, refused files included. */
  hashes(): ReadonlyMap<string, string>;
  put(files: readonly (ParsedFile | RefusedFile)[]): void;
  remove(paths: readonly string[]): void;
}
