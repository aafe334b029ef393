import { codeOf, GermaneError, messageOf } from '@germane/core';

const REPLACED = 'SQLITE_BUSY_REPLACED';

/** Whether SQLite found that a file is damaged, or is no database at all. */
export function isCorruption(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '');
}

/** Whether another connection held a lock for longer than this one would wait. */
export function isBusy(error: unknown): boolean {
  return /^SQLITE_(BUSY|LOCKED)/.test(codeOf(error) ?? '');
}

/** Turns a system or SQLite error into a message for the user. */
export function storageFailure(file: string, cause: unknown): GermaneError {
  if (isAddonFailure(cause)) {
    const message = `SQLite's native addon does not load: ${messageOf(cause).replace(/[.:]? ?(Tried:)?$/, '')}.`;
    const remedy =
      'Run `npm rebuild better-sqlite3` where Germane is installed, with this version of Node, or reinstall with `--allow-scripts=better-sqlite3`.';
    return new GermaneError('storage-failed', message, remedy, { cause });
  }
  // Windows does not delete a file that another process has open.
  const remedy =
    isBusy(cause) || codeOf(cause) === 'EBUSY'
      ? 'Try again when the other Germane process has finished.'
      : 'Make its folder writable and check the free space, or set GERMANE_HOME to another folder.';
  return new GermaneError('storage-failed', `Cannot use ${file}: ${messageOf(cause)}.`, remedy, { cause });
}

/** To its caller this is a busy database: another process has the file for now. */
export function replacedMeanwhile(): Error {
  return Object.assign(new Error('another process is rebuilding it'), { code: REPLACED });
}

export function wasReplaced(error: unknown): boolean {
  return codeOf(error) === REPLACED;
}

/** SQLite's native addon is missing, or was built for another Node or system. */
function isAddonFailure(error: unknown): boolean {
  return codeOf(error) === 'ERR_DLOPEN_FAILED' || /locate the bindings file/.test(messageOf(error));
}
