import { hasLine } from '@germane/core';
import type { HunkQuery } from './change.js';
import { allAround, type ScannedFile } from './scanned-file.js';
import { RELATED_LINES } from './weights.js';

/** Some lines of a file, each with a rough score that decides whether all its signals are measured. */
export interface RoughScores {
  readonly lines: readonly number[];
  readonly scores: readonly number[];
}

/** The lines outside the hunks that share enough with the change. */
export function roughScores(scanned: ScannedFile, fileScore: number, hunks: readonly HunkQuery[]): RoughScores {
  const { file, weights, words, enclosingWeights, chunkScores } = scanned;
  const shown = hunks.filter(({ span }) => span.path === file.path);
  const [lines, scores]: [number[], number[]] = [[], []];
  const weightsAround = allAround(weights);
  for (let line = 1; line <= file.lines; line++) {
    const around = (weightsAround[line] as number) + (enclosingWeights[line] as number);
    const shared = (weights[line] as number) + (words[line] as number) + around / 3;
    if (
      shared < RELATED_LINES.minShared ||
      scanned.isBlank(line) ||
      (shown.length > 0 && shown.some(({ span }) => hasLine(span, line)))
    )
      continue;
    lines.push(line);
    scores.push(fileScore / 2 + Math.log(shared) + (chunkScores[line] as number));
  }
  return { lines, scores };
}

/** For each file, those of its lines that are among the best of all, the best first. Of equals, the earlier win. */
export function bestLines(files: readonly RoughScores[], limit: number): number[][] {
  const all = new Float64Array(([] as number[]).concat(...files.map(({ scores }) => scores))).sort();
  const best = all.subarray(Math.max(0, all.length - limit));
  const [least = 0] = best;
  let roomForLeast = best.lastIndexOf(least) + 1;
  return files.map(({ lines, scores }) => {
    const chosen: number[] = [];
    for (let i = 0; i < scores.length; i++)
      if ((scores[i] as number) > least || (scores[i] === least && roomForLeast-- > 0)) chosen.push(i);
    return chosen.sort((a, b) => (scores[b] as number) - (scores[a] as number)).map((i) => lines[i] as number);
  });
}
