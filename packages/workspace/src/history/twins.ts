import { groupBy } from '@germane/core';
import { diffArrays } from 'diff';

/** A comparison takes time by the square of the lines that differ. */
const MAX_EDITS = 400;

type Lines = readonly string[];
/** For each line that the other version has kept, its index there. */
export type Twins = (number | undefined)[];

/** Nothing, for versions that have too little to do with each other. */
export function twinsOf(lines: Lines, others: Lines): Twins | undefined {
  const [here, there] = [groupBy(lines, (line) => line), groupBy(others, (line) => line)];
  // Most changed lines are in one version only. Without them the comparison is many times quicker.
  const twins = aligned(lines, others, (line) => here.has(line) && there.has(line));
  if (twins) return twins;
  // What is left of a large change is its braces and blank lines.
  const anchors = aligned(lines, others, (line) => here.get(line)?.length === 1 && there.get(line)?.length === 1);
  return anchors && withNeighbours(anchors, lines, others);
}

function aligned(lines: Lines, others: Lines, counts: (line: string) => boolean): Twins | undefined {
  const counting = (some: Lines): number[] => [...some.keys()].filter((i) => counts(some[i] as string));
  const [here, there] = [counting(lines), counting(others)];
  const comparator = (a: number, b: number): boolean => lines[a] === others[b];
  const changes = diffArrays(here, there, { comparator, maxEditLength: MAX_EDITS });
  if (!changes) return undefined;
  const twins: Twins = lines.map(() => undefined);
  let [i, j] = [0, 0];
  for (const { count, added, removed } of changes) {
    if (!added && !removed) for (let k = 0; k < count; k++) twins[here[i + k] as number] = there[j + k];
    if (!added) i += count;
    if (!removed) j += count;
  }
  return twins;
}

/** Equal lines next to twins are twins too. */
function withNeighbours(twins: Twins, lines: Lines, others: Lines): Twins {
  for (const step of [1, -1]) {
    for (let i = step > 0 ? 0 : lines.length - 1; i >= 0 && i < lines.length; i += step) {
      const neighbour = twins[i - step];
      if (neighbour !== undefined && lines[i] === others[neighbour + step]) twins[i] ??= neighbour + step;
    }
  }
  return twins;
}
