import type { IndexedFile } from '@germane/code-index';

export interface FileFilter {
  /** A file, a folder or a glob, relative to the root. A glob with no `/` matches a name in any folder. */
  readonly path?: string;
  readonly language?: string;
}

export async function fileFilter({ path, language }: FileFilter): Promise<(file: IndexedFile) => boolean> {
  const matchesPath = await pathFilter(path ?? '');
  const dialects = language === 'typescript' ? [language, 'tsx'] : [language];
  return (file) => (language === undefined || dialects.includes(file.language)) && matchesPath(file.path);
}

/** `app/(site)/[id]` is a real folder before it is a glob, so the pattern is also read as a plain path. */
export async function pathFilter(pattern: string): Promise<(path: string) => boolean> {
  if (pattern === '') return () => true;
  const { default: picomatch } = await import('picomatch');
  const options = { dot: true, basename: !pattern.includes('/') };
  const globs = readingsOf(pattern).map((reading) => picomatch(reading, options));
  const quantifier = picomatch.scan(pattern).negated ? 'every' : 'some';
  const folder = pattern.replace(/\/?$/, '/');
  return (path) => path === pattern || path.startsWith(folder) || globs[quantifier]((matches) => matches(path));
}

/**
 * Parentheses are literal unless they hold alternatives, as in `@(a|b)`. Brackets and doubled braces may be either, so
 * they are read as glob syntax, as literal in the names that have no wildcard, and as literal everywhere.
 */
function readingsOf(pattern: string): string[] {
  const glob = pattern.replace(/(?<![\\@!+?*])\(([^()|]*)\)/g, '\\($1\\)');
  const literal = (text: string): string =>
    text.replace(/(?<!\\)[[\]]|\{\{.*?\}\}/g, (found) => found.replace(/[[\]{}]/g, '\\$&'));
  const byName = glob.replace(/[^/]+/g, (name) => (/[*?]/.test(name) ? name : literal(name)));
  return [...new Set([glob, byName, literal(glob)])];
}
