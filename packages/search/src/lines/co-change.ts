import { Tally } from '../tally.js';
import { CO_CHANGE } from './weights.js';

/** For each path, how often it changed when one of the given ones did. The history has the newest commit first. */
export function coChange(history: readonly (readonly string[])[], changed: ReadonlySet<string>): Tally<string> {
  const commits = history
    .map((paths, age) => ({ paths, weight: 0.5 ** (age / CO_CHANGE.halfLife) }))
    .filter(({ paths }) => paths.length <= CO_CHANGE.maxCommitFiles);
  const changes = new Tally<string>();
  for (const { paths, weight } of commits) for (const path of paths) if (changed.has(path)) changes.add(path, weight);
  const together = new Tally<string>();
  for (const { paths, weight } of commits) {
    for (const source of paths.filter((path) => changed.has(path))) {
      const share = weight / Math.sqrt(paths.length) / (1 + changes.of(source));
      for (const path of paths) if (path !== source) together.add(path, share);
    }
  }
  return together;
}

/** For each path, how many commits ago it last changed. */
export function agesIn(history: readonly (readonly string[])[]): Map<string, number> {
  const ages = new Map<string, number>();
  for (const [age, paths] of history.entries())
    if (paths.length <= CO_CHANGE.maxCommitFiles) for (const path of paths) if (!ages.has(path)) ages.set(path, age);
  return ages;
}
