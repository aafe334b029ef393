import { runInNewContext } from 'node:vm';
import type { IndexedFile, IndexView } from '@germane/code-index';
import { codeOf, GermaneError, wordsOf } from '@germane/core';
import type { FileLine } from './links.js';

const MAX_SCAN_SECONDS = 5;

/** The lines that hold a text in any of its spellings, or that match it as a regular expression. */
export function findLines(view: IndexView, files: readonly IndexedFile[], text: string): FileLine[] {
  const pattern = patternOf(text);
  // Reading the files must not count against the time limit.
  for (const { path } of files) view.lines(path);
  return withinTime(() => linesWhere(view, files, (line) => line.includes(text) || pattern?.test(line) === true));
}

/** Source comes before tests and examples. */
export function linesWhere(
  view: IndexView,
  files: readonly IndexedFile[],
  matches: (line: string) => boolean,
): FileLine[] {
  const found: FileLine[] = [];
  for (const file of files.toSorted((a, b) => Number(a.role !== 'source') - Number(b.role !== 'source'))) {
    const lines = view.lines(file.path);
    for (let i = 0; i < lines.length; i++) if (matches(lines[i] as string)) found.push({ file, line: i + 1 });
  }
  return found;
}

/** One thing is `max-age` as a flag, `MAX_AGE` in the environment and `maxAge` in code. `save(` is no pattern at all. */
function patternOf(text: string): RegExp | undefined {
  const words = /^[\w-]+$/.test(text) ? wordsOf(text) : [];
  if (words.length > 1) return new RegExp(words.join('[-_]?'), 'i');
  try {
    return new RegExp(text, text === text.toLowerCase() ? 'i' : '');
  } catch {
    return undefined;
  }
}

/** A regular expression may backtrack for ever, and only a script's time limit can interrupt one. */
function withinTime<T>(scan: () => T): T {
  try {
    return runInNewContext('scan()', { scan }, { timeout: MAX_SCAN_SECONDS * 1000 });
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const message = `The regular expression took more than ${MAX_SCAN_SECONDS} seconds.`;
    throw new GermaneError('limit-exceeded', message, 'Simplify it, or search fewer files.');
  }
}
