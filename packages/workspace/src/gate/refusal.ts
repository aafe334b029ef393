import { codeOf, messageOf, type SkippedFile } from '@germane/core';

/** Why a file is turned away, whatever its path. */
export type Refusal = Omit<SkippedFile, 'path'>;

export const MISSING: Refusal = { skipped: 'missing', reason: 'does not exist' };
export const OUTSIDE: Refusal = { skipped: 'ignored', reason: 'lies outside the workspace' };
export const SPARSE: Refusal = { skipped: 'sparse', reason: 'is outside the sparse checkout' };
export const SECRET: Refusal = { skipped: 'secret', reason: 'may hold secrets' };
export const BINARY: Refusal = { skipped: 'binary', reason: 'is binary' };
export const MINIFIED: Refusal = { skipped: 'generated', reason: 'is minified or generated' };
export const SPECIAL: Refusal = { skipped: 'unreadable', reason: 'is not a regular file' };
export const FOLDER: Refusal = { skipped: 'unreadable', reason: 'is a folder' };
export const LINK: Refusal = { skipped: 'link', reason: 'is a symbolic link' };
export const SUBMODULE: Refusal = { skipped: 'link', reason: 'is a submodule' };

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === 'object' && value !== null && 'skipped' in value;
}

export function refusalFor(error: unknown): Refusal {
  const code = codeOf(error);
  if (code === 'ENOENT' || code === 'ENOTDIR') return MISSING;
  const cause = code === 'EACCES' || code === 'EPERM' ? 'permission denied' : (code ?? messageOf(error));
  return { skipped: 'unreadable', reason: `cannot be read (${cause})` };
}
