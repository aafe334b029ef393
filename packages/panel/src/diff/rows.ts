import { type DiffLine, type FileDiff, type Finding, type Hunk, sumOf } from '@germane/core';

/** One row of a split diff. A line of context is on both sides. */
export interface Pair {
  readonly before?: DiffLine;
  readonly after?: DiffLine;
}

/** Pairs the nth line that a change removes with the nth that it adds. */
export function pairsOf({ lines }: Hunk): Pair[] {
  const pairs: { before?: DiffLine; after?: DiffLine }[] = [];
  let unmatched = 0;
  for (const line of lines) {
    if (line.kind === 'context') unmatched = pairs.push({ before: line, after: line });
    else if (line.kind === 'removed') pairs.push({ before: line });
    else {
      pairs[unmatched] = { ...pairs[unmatched], after: line };
      unmatched += 1;
    }
  }
  return pairs;
}

/** The line that a finding is about: one of the new version, unless the file was deleted. */
export function lineOf({ anchored, file, line }: Finding, { path, change, hunks }: FileDiff): DiffLine | undefined {
  if (!anchored || file !== path) return undefined;
  return hunks
    .flatMap(({ lines }) => lines)
    .find(({ kind, oldLine, newLine }) =>
      change === 'deleted' ? oldLine === line : kind !== 'removed' && newLine === line,
    );
}

export function isInDiff(finding: Finding, files: readonly FileDiff[]): boolean {
  return files.some((file) => lineOf(finding, file));
}

export function countLines(files: readonly FileDiff[], kind?: DiffLine['kind']): number {
  const hunks = files.flatMap((file) => file.hunks);
  return sumOf(hunks, ({ lines }) => (kind ? lines.filter((line) => line.kind === kind) : lines).length);
}
