import { groupBy, uniqueBy } from '@germane/core';
import type { LineHit } from '@germane/search';
import { changedLines } from '../change/changed-file.js';
import type { ExaminedChange } from '../change/examined-change.js';
import type { Finding } from '../finding.js';
import { COMPANIONS } from '../weights.js';

/** The files that nearly always change with a changed one, and that this change leaves alone, each at its best line. */
export function companionsOf(
  change: ExaminedChange,
  history: readonly (readonly string[])[],
  hits: readonly LineHit[],
): Finding[] {
  const commits = history.filter(
    (paths) => paths.length <= COMPANIONS.maxCommitFiles && paths.some((path) => change.changed(path)),
  );
  const found = change.files.flatMap((changed) => {
    const cause = { path: changed.diff.path, line: changedLines(changed)[0] ?? 1 };
    const own = commits.filter((paths) => paths.includes(cause.path));
    const least = Math.max(COMPANIONS.minCommits, COMPANIONS.minShare * own.length);
    return [...groupBy(own.flat(), (path) => path)]
      .filter(([path, { length }]) => length >= least && !change.changed(path) && change.view.file(path))
      .map(([path, { length }]): Finding => {
        const line = hits.find(({ file }) => file.path === path)?.line ?? 1;
        const reason = `its file was in ${length} of the last ${own.length} commits to ${cause.path}`;
        return { path, line, certainty: 'check', kind: 'together', reason, cause };
      });
  });
  return uniqueBy(found, ({ path }) => path);
}
