import { crc32 } from 'node:zlib';

// SQLite has no checksums, so damage inside a row has to be detected when the row is read.

const CHECKSUM_BYTES = 4;

/** Has SQLite's own code for corruption, so that callers rebuild the index in the same way. */
export function damaged(what: string, cause?: unknown): Error {
  return Object.assign(new Error(what, { cause }), { code: 'SQLITE_CORRUPT' });
}

export function parseStored<T>(json: string): T {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw damaged('A stored row is damaged.', cause);
  }
}

/** The arrays' bytes, and then their checksum. */
export function withChecksum(...arrays: readonly ArrayBufferView[]): Buffer {
  const parts = arrays.map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength));
  const block = Buffer.concat([...parts, new Uint8Array(CHECKSUM_BYTES)]);
  block.writeUInt32LE(crc32(block.subarray(0, -CHECKSUM_BYTES)), block.length - CHECKSUM_BYTES);
  return block;
}

/** Checks the checksum of a block from `withChecksum`, and returns its bytes, aligned for any typed array. */
export function verified(block: unknown): Uint8Array {
  if (!ArrayBuffer.isView(block) || block.byteLength < CHECKSUM_BYTES) throw damaged('A stored block is missing.');
  const length = block.byteLength - CHECKSUM_BYTES;
  const bytes = new Uint8Array(block.buffer, block.byteOffset, length);
  if (crc32(bytes) !== (block as Buffer).readUInt32LE(length)) throw damaged('A stored block is damaged.');
  return bytes.byteOffset % Float64Array.BYTES_PER_ELEMENT === 0 ? bytes : bytes.slice();
}
