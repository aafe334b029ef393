import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Follows links in as much of the path as exists. */
export function resolveLinks(path: string): string {
  return realPathOf(path) ?? (dirname(path) === path ? path : join(resolveLinks(dirname(path)), basename(path)));
}

export function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}
