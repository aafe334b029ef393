import type { IndexedFile } from '@germane/code-index';
import { folderOf, groupBy, stemOf } from '@germane/core';
import type { FileLine } from '@germane/search/internal';

const MIN_FILES = 3;

/** Who adds a migration needs the last number, and the matches show only earlier ones. */
export function lastInSeries(all: readonly IndexedFile[], matches: readonly FileLine[]): string[] {
  const isNumbered = ({ path, kind, role }: IndexedFile): boolean =>
    kind === 'code' && role === 'source' && !Number.isNaN(numberOf(path));
  const folders = new Set(matches.flatMap(({ file }) => (isNumbered(file) ? folderOf(file.path) : [])));
  const series = groupBy(
    all.filter((file) => folders.has(folderOf(file.path)) && isNumbered(file)).map(({ path }) => path),
    folderOf,
  );
  return [...series.values()]
    .filter(({ length }) => length >= MIN_FILES)
    .map((paths) => paths.reduce((last, path) => (numberOf(path) >= numberOf(last) ? path : last)));
}

function numberOf(path: string): number {
  return Number(/^V?(\d+)[-_]/.exec(stemOf(path))?.[1]);
}
