import { folderOf, GermaneError } from '@germane/core';
import type { Disk } from '../gate/disk.js';
import { SPECIAL } from '../gate/refusal.js';
import { pathIn } from '../root.js';
import { walk } from './walk.js';

/** Searching every folder for a pipe costs more than git's listing, so it is done only once git has taken this long. */
const SEARCH_AFTER_MS = 2000;

/** Runs a git command that reads `.gitignore` files, and stops it if one is a named pipe, on which git would wait for ever. */
export async function guardAgainstPipes<T>(
  disk: Disk,
  folder: string,
  signal: AbortSignal | undefined,
  run: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  refusePipes(disk, [folder]);
  const stop = new AbortController();
  const timer = setTimeout(() => {
    try {
      refusePipes(disk, new Set([...walk(disk, folder).keys()].map(folderOf)));
    } catch (error) {
      // The walk may also fail on too many files. That is ignored, since git may list fewer.
      if (error instanceof GermaneError && error.code === 'git-failed') stop.abort(error);
    }
  }, SEARCH_AFTER_MS);
  try {
    return await run(signal ? AbortSignal.any([signal, stop.signal]) : stop.signal);
  } finally {
    clearTimeout(timer);
  }
}

export function refusePipes(disk: Disk, folders: Iterable<string>): void {
  for (const folder of folders) {
    const path = pathIn(folder, '.gitignore');
    if (disk.stat(path) === SPECIAL)
      throw new GermaneError(
        'git-failed',
        `${path} is not a regular file, and git would wait on it for ever.`,
        'Remove it.',
      );
  }
}
