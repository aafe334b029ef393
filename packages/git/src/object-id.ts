import { createHash } from 'node:crypto';

export type ObjectFormat = 'sha1' | 'sha256';

/** The id that git gives to an object with this content. */
export function objectId(type: 'blob' | 'tree', content: Uint8Array, format: ObjectFormat): string {
  return createHash(format).update(`${type} ${content.length}\0`).update(content).digest('hex');
}

export function isObjectId(name: string): boolean {
  return /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(name);
}

export function formatOf(id: string): ObjectFormat {
  return id.length === 64 ? 'sha256' : 'sha1';
}

export function shortId(id: string): string {
  return id.slice(0, 7);
}

export const LINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';
