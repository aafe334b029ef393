import { runInNewContext } from 'node:vm';
import type { IndexedFile, IndexView } from '@germane/code-index';
import { codeOf, GermaneError, wordsOf } from '@germane/core';
import type { FileLine } from './links.js';

const MAX_SCAN_SECONDS = 5;
/** A call without arguments and a secret's mask are valid regular expressions, and are never meant as such. */
const NO_PATTERN = /(?<!\\)\(\)|\[REDACTED:/;

export interface Match extends FileLine {
  /** Where the first match on the line starts, in UTF-16 code units from 0. */
  readonly column: number;
}

/** The lines that hold a text in any of its spellings, or that match it as a regular expression. */
export function findLines(view: IndexView, files: readonly IndexedFile[], text: string): Match[] {
  const pattern = patternOf(text);
  const columnIn = (line: string): number => {
    const literal = line.indexOf(text);
    return literal < 0 && pattern ? line.search(pattern) : literal;
  };
  // Reading the files must not count against the time limit.
  for (const { path } of files) view.lines(path);
  return withinTime(() =>
    linesWhere(view, files, (line) => columnIn(line) >= 0).map(({ file, line }) => {
      return { file, line, column: columnIn(view.lines(file.path)[line - 1] ?? '') };
    }),
  );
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

/** One thing is `max-age` as a flag, `MAX_AGE` in the environment and `maxAge` in code. */
function patternOf(text: string): RegExp | undefined {
  const words = /^[\w-]+$/.test(text) ? wordsOf(text) : [];
  if (words.length > 1) return new RegExp(words.join('[-_]?'), 'i');
  if (NO_PATTERN.test(text)) return undefined;
  try {
    return new RegExp(text, text === text.toLowerCase() ? 'i' : '');
  } catch {
    // A text such as `save(` is only sought as it stands.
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
