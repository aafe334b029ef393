import { folderOf, GermaneError } from '@germane/core';
import type { Disk } from '../gate/disk.js';
import { SPECIAL } from '../gate/refusal.js';
import { pathIn } from '../root.js';
import { walk } from './walk.js';

/** Looking in every folder costs more than git's own listing, so only a git that is this slow is suspected. */
const SUSPICION_MS = 2000;

/** Runs a git that reads the ignore files below a folder, and stops it if it would wait for ever on one. */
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
      // The walk may also have met too many files, of which git is the better judge.
      if (error instanceof GermaneError && error.code === 'git-failed') stop.abort(error);
    }
  }, SUSPICION_MS);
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
