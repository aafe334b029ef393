import { crc32 } from 'node:zlib';

// SQLite has no checksums, so damage inside a row shows only here.

const CHECKSUM_BYTES = 4;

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
export function seal(...arrays: readonly ArrayBufferView[]): Buffer {
  const parts = arrays.map(({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength));
  const sealed = Buffer.concat([...parts, new Uint8Array(CHECKSUM_BYTES)]);
  sealed.writeUInt32LE(crc32(sealed.subarray(0, -CHECKSUM_BYTES)), sealed.length - CHECKSUM_BYTES);
  return sealed;
}

/** The bytes that were sealed, aligned for any typed array. */
export function unseal(sealed: unknown): Uint8Array {
  if (!ArrayBuffer.isView(sealed) || sealed.byteLength < CHECKSUM_BYTES) throw damaged('A stored block is missing.');
  const length = sealed.byteLength - CHECKSUM_BYTES;
  const bytes = new Uint8Array(sealed.buffer, sealed.byteOffset, length);
  if (crc32(bytes) !== (sealed as Buffer).readUInt32LE(length)) throw damaged('A stored block is damaged.');
  return bytes.byteOffset % Float64Array.BYTES_PER_ELEMENT === 0 ? bytes : bytes.slice();
}
