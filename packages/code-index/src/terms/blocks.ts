import { verified, withChecksum } from '../corruption.js';
import type { Dictionary, InvertedIndex } from './inverted-index.js';

/** Two blocks fill a page of the database. */
const POSTINGS_PER_BLOCK = 2040;
const { BYTES_PER_ELEMENT: WORD } = Uint32Array;

/** A table as it is stored: its dictionary, and then its postings in blocks, so that a query reads only those it needs. */
export function* blocksOf({ keys, starts, rowCounts, lengths, postings }: InvertedIndex): Generator<Buffer> {
  yield withChecksum(Uint32Array.of(keys.length, lengths.length), keys, starts, rowCounts, lengths);
  const size = starts.at(-1) ?? 0;
  for (let start = 0; start < size; start += POSTINGS_PER_BLOCK)
    yield withChecksum(postings(start, Math.min(size, start + POSTINGS_PER_BLOCK)));
}

export type BlockReader = (block: number) => unknown;

/** Reads a stored table block by block, through any connection to its database, and caches the blocks. */
export class StoredTable {
  /** The size of the blocks read so far. */
  bytes: number;
  private readonly dictionary: Dictionary;
  /** Allocated at full size, but the system commits memory only for the pages that are written. */
  private readonly postings: Uint32Array;
  private readonly isRead: Uint8Array;

  constructor(read: BlockReader) {
    const { buffer, byteOffset, length } = verified(read(0));
    const [terms = 0, rows = 0] = new Uint32Array(buffer, byteOffset, 2);
    const keys = new Float64Array(buffer, byteOffset + 2 * WORD, terms);
    const words = new Uint32Array(buffer, keys.byteOffset + keys.byteLength, 2 * terms + 1 + rows);
    const [starts, rowCounts] = [words.subarray(0, terms + 1), words.subarray(terms + 1, 2 * terms + 1)];
    this.dictionary = { keys, starts, rowCounts, lengths: words.subarray(2 * terms + 1) };
    this.postings = new Uint32Array(starts[terms] as number);
    this.isRead = new Uint8Array(Math.ceil(this.postings.length / POSTINGS_PER_BLOCK));
    this.bytes = length;
  }

  /** Reads each block of postings when it is first needed. */
  readWith(read: BlockReader): InvertedIndex {
    const { keys, starts, rowCounts, lengths } = this.dictionary;
    return { keys, starts, rowCounts, lengths, postings: (start, end) => this.between(start, end, read) };
  }

  private between(start: number, end: number, read: BlockReader): Uint32Array {
    for (let block = Math.floor(start / POSTINGS_PER_BLOCK); block * POSTINGS_PER_BLOCK < end; block++) {
      if (this.isRead[block]) continue;
      const bytes = verified(read(block + 1));
      new Uint8Array(this.postings.buffer).set(bytes, block * POSTINGS_PER_BLOCK * WORD);
      this.isRead[block] = 1;
      this.bytes += bytes.length;
    }
    return this.postings.subarray(start, end);
  }
}
