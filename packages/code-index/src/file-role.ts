import { type FileRole, memoizeWeakly, roleOf } from '@germane/core';
import type { IndexedFile } from './records.js';

/** `roleOf` tries five patterns, and a ranker asks about the same file thousands of times. */
export const roleOfFile: (file: IndexedFile) => FileRole = memoizeWeakly(({ path }) => roleOf(path));
