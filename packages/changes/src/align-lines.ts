import { groupBy } from '@germane/core';
import { diffArrays } from 'diff';

/** A diff takes time in proportion to the square of the number of lines that differ. */
const MAX_EDITS = 400;

type Lines = readonly string[];
/** For each line, its index in the other version, if that has kept it. */
type Alignment = (number | undefined)[];

/** Matches up the lines of two versions of a text. Gives nothing if they differ too much. */
export function alignLines(lines: Lines, others: Lines): Alignment | undefined {
  const [here, there] = [groupBy(lines, (line) => line), groupBy(others, (line) => line)];
  // Most changed lines are in one version only. Without them the comparison is many times quicker.
  const alignment = alignAmong(lines, others, (line) => here.has(line) && there.has(line));
  if (alignment) return alignment;
  // After a large change, braces and blank lines make too many edits, so only the unique lines are compared.
  const ofUnique = alignAmong(lines, others, (line) => here.get(line)?.length === 1 && there.get(line)?.length === 1);
  return ofUnique && withNeighbours(ofUnique, lines, others);
}

function alignAmong(lines: Lines, others: Lines, isCompared: (line: string) => boolean): Alignment | undefined {
  const compared = (some: Lines): number[] => [...some.keys()].filter((i) => isCompared(some[i] as string));
  const [here, there] = [compared(lines), compared(others)];
  const comparator = (a: number, b: number): boolean => lines[a] === others[b];
  const changes = diffArrays(here, there, { comparator, maxEditLength: MAX_EDITS });
  if (!changes) return undefined;
  const alignment: Alignment = lines.map(() => undefined);
  let [i, j] = [0, 0];
  for (const { count, added, removed } of changes) {
    if (!added && !removed) for (let k = 0; k < count; k++) alignment[here[i + k] as number] = there[j + k];
    if (!added) i += count;
    if (!removed) j += count;
  }
  return alignment;
}

/** Extends each match upwards and downwards for as long as the lines are equal. */
function withNeighbours(alignment: Alignment, lines: Lines, others: Lines): Alignment {
  for (const step of [1, -1]) {
    for (let i = step > 0 ? 0 : lines.length - 1; i >= 0 && i < lines.length; i += step) {
      const neighbour = alignment[i - step];
      if (neighbour !== undefined && lines[i] === others[neighbour + step]) alignment[i] ??= neighbour + step;
    }
  }
  return alignment;
}
