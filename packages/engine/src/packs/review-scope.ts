import { counted, type FileDiff, GermaneError } from '@germane/core';
import { pathFilter } from '@germane/search/internal';
import { pathList } from '../answers/unread-files.js';

/** The part of a change that the user asked to have reviewed. */
export interface ReviewScope {
  readonly admitted: readonly FileDiff[];
  readonly leftOut: readonly FileDiff[];
}

/** Each pattern is a file, a folder or a glob, from the root. With none, all files are admitted. A moved file has two paths. */
export async function scopeOf(files: readonly FileDiff[], patterns: readonly string[]): Promise<ReviewScope> {
  if (patterns.length === 0) return { admitted: files, leftOut: [] };
  const matched = new Set<FileDiff>();
  for (const pattern of patterns) {
    const matches = await pathFilter(pattern);
    const own = files.filter(({ path, oldPath = path }) => matches(path) || matches(oldPath));
    if (own.length === 0)
      throw new GermaneError('usage', `No changed file matches ${pattern}.`, `The change touches ${pathList(files)}.`);
    for (const file of own) matched.add(file);
  }
  return { admitted: files.filter((file) => matched.has(file)), leftOut: files.filter((file) => !matched.has(file)) };
}

/** A sentence for the user and for the model, if the filter left anything out. */
export function describeScope({ admitted, leftOut }: ReviewScope): string | undefined {
  if (leftOut.length === 0) return undefined;
  const all = counted(admitted.length + leftOut.length, 'changed file');
  return `The review is limited to ${admitted.length} of ${all}, and says nothing of ${pathList(leftOut)}.`;
}
