import { compareText, folderOf, groupBy, roleOf, subjectOfTest } from '@germane/core';
import type { Codebase } from '../codebase.js';
import type { ChangedFile } from './change-under-review.js';

/** A file and its tests. */
export type Household = readonly ChangedFile[];

/** The households of a change, grouped where imports join them, each group in the order of its paths. */
export function familiesOf(files: readonly ChangedFile[], code: Codebase): Household[][] {
  const households = householdsOf(files);
  const homes = new Map(
    households.flatMap((household) => household.map(({ diff }) => [diff.path, household] as const)),
  );
  const elders = new Map<Household, Household>();
  const eldest = (household: Household): Household => {
    let found = household;
    for (let elder = elders.get(found); elder; elder = elders.get(found)) found = elder;
    if (found !== household) elders.set(household, found);
    return found;
  };
  for (const household of households) {
    const imported = household.flatMap(({ file }) => (file ? [...code.names.imports.importedBy(file.path)] : []));
    for (const path of imported) {
      const [own, other] = [eldest(household), eldest(homes.get(path) ?? household)];
      if (own !== other) elders.set(own, other);
    }
  }
  return [...groupBy(households, eldest).values()];
}

/** Of several files with a test's name, such as `index`, its subject is the one that shares most folders with it. */
function householdsOf(files: readonly ChangedFile[]): Household[] {
  const isTest = ({ diff }: ChangedFile): boolean => roleOf(diff.path) === 'test';
  const subjects = groupBy(
    files.filter((changed) => !isTest(changed)),
    ({ diff }) => subjectOfTest(diff.path),
  );
  const headOf = (changed: ChangedFile): string => {
    const { path } = changed.diff;
    const namesakes = isTest(changed) ? (subjects.get(subjectOfTest(path)) ?? []).map(({ diff }) => diff.path) : [];
    return namesakes.sort((a, b) => sharedFolders(b, path) - sharedFolders(a, path))[0] ?? path;
  };
  return [...groupBy(files, headOf)].sort(([a], [b]) => compareText(a, b)).map(([, household]) => household);
}

function sharedFolders(a: string, b: string): number {
  const folders = new Set(folderOf(a).split('/'));
  return folderOf(b)
    .split('/')
    .filter((folder) => folders.has(folder)).length;
}
