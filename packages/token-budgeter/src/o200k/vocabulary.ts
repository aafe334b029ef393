const BUCKETS = 2 ** 17;
const DIRECTORY_BYTES = (BUCKETS + 1) * 4;
/** An entry is a length, a rank of three bytes, and the token's bytes. */
const ENTRY_HEAD = 4;

/**
 * The ranks of a tokenizer's tokens, as a hash table in one buffer. It is used as it is read, where building a `Map` of
 * 200,000 tokens would take a third of a one-shot command's time.
 */
export class Vocabulary {
  constructor(private readonly table: Buffer) {}

  /** The table for tokens that are listed in the order of their ranks. */
  static pack(tokens: readonly Uint8Array[]): Buffer {
    const buckets = Array.from({ length: BUCKETS }, (): number[] => []);
    for (const [rank, token] of tokens.entries())
      buckets[bucketOf(token, 0, token.length)]?.push(
        token.length,
        rank & 255,
        (rank >> 8) & 255,
        rank >> 16,
        ...token,
      );
    const directory = Buffer.alloc(DIRECTORY_BYTES);
    let offset = DIRECTORY_BYTES;
    for (const [i, bucket] of [...buckets, []].entries()) {
      directory.writeUInt32LE(offset, i * 4);
      offset += bucket.length;
    }
    return Buffer.concat([directory, Buffer.from(buckets.flat())]);
  }

  /** Undefined where the bytes from `start` up to `end` are no token. */
  rankOf(bytes: Uint8Array, start: number, end: number): number | undefined {
    const { table } = this;
    const slot = bucketOf(bytes, start, end) * 4;
    const [length, last] = [end - start, table.readUInt32LE(slot + 4)];
    for (let entry = table.readUInt32LE(slot); entry < last; entry += ENTRY_HEAD + (table[entry] as number)) {
      if (table[entry] !== length) continue;
      let same = 0;
      while (same < length && table[entry + ENTRY_HEAD + same] === bytes[start + same]) same++;
      if (same === length) return table.readUIntLE(entry + 1, 3);
    }
    return undefined;
  }
}

/** FNV-1a. */
function bucketOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ (bytes[i] as number), 0x01000193);
  return (hash >>> 0) % BUCKETS;
}
