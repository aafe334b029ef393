import type { ChangedFile } from '@germane/check/internal';
import { compareText, folderOf, groupBy, roleOf, subjectOfTest } from '@germane/core';
import type { CodeReader } from '../code-reader.js';

/** A file and its tests. */
export type FileWithTests = readonly ChangedFile[];

/** Groups the changed files that import one another, directly or not, by union-find. Each group is in order of path. */
export function groupsByImports(files: readonly ChangedFile[], code: CodeReader): FileWithTests[][] {
  const units = withTheirTests(files);
  const unitsByPath = new Map(units.flatMap((unit) => unit.map(({ diff }) => [diff.path, unit] as const)));
  const parents = new Map<FileWithTests, FileWithTests>();
  const rootOf = (unit: FileWithTests): FileWithTests => {
    let found = unit;
    for (let parent = parents.get(found); parent; parent = parents.get(found)) found = parent;
    if (found !== unit) parents.set(unit, found);
    return found;
  };
  for (const unit of units) {
    const imported = unit.flatMap(({ file }) => (file ? [...code.importsOf(file.path)] : []));
    for (const path of imported) {
      const [own, other] = [rootOf(unit), rootOf(unitsByPath.get(path) ?? unit)];
      if (own !== other) parents.set(own, other);
    }
  }
  return [...groupBy(units, rootOf).values()];
}

/** Puts each test with the file that it is named after. Of several, such as `index`, the one that shares most folders. */
function withTheirTests(files: readonly ChangedFile[]): FileWithTests[] {
  const isTest = ({ diff }: ChangedFile): boolean => roleOf(diff.path) === 'test';
  const subjects = groupBy(
    files.filter((changed) => !isTest(changed)),
    ({ diff }) => subjectOfTest(diff.path),
  );
  const subjectOf = (changed: ChangedFile): string => {
    const { path } = changed.diff;
    const sameName = isTest(changed) ? (subjects.get(subjectOfTest(path)) ?? []).map(({ diff }) => diff.path) : [];
    return sameName.sort((a, b) => sharedFolders(b, path) - sharedFolders(a, path))[0] ?? path;
  };
  return [...groupBy(files, subjectOf)].sort(([a], [b]) => compareText(a, b)).map(([, unit]) => unit);
}

function sharedFolders(a: string, b: string): number {
  const folders = new Set(folderOf(a).split('/'));
  return folderOf(b)
    .split('/')
    .filter((folder) => folders.has(folder)).length;
}
