// Scores `check` on files of review cases, and prints every alarm on a complete commit. docs/benchmarks.md has the method.
import { parseArgs } from 'node:util';
import { groupBy, type Place } from '@germane/core';
import type { ReviewCase } from './quality/cases.js';
import { mean } from './quality/figures.js';
import { CASE_FLAGS, chosenStages } from './quality/options.js';
import type { Stage } from './quality/stage.js';

/** A place within this many lines of the withheld edit is right. */
const TOLERANCE = 5;
const FIGURES = ['top3', 'top10', 'breaks', 'quiet'] as const;

type Score = Record<(typeof FIGURES)[number], boolean> & { readonly repo: string };

const { values: flags, positionals: files } = parseArgs({ allowPositionals: true, options: CASE_FLAGS });
const scores: Score[] = [];
for (const stage of chosenStages(files, flags))
  if (stage.scenario.task === 'review') scores.push(await score(stage, stage.scenario));
for (const [label, group] of [...groupBy(scores, ({ repo }) => repo), ['all', scores] as const]) {
  const means = FIGURES.map((name) => `${name}=${mean(group.map((one) => Number(one[name]))).toFixed(3)}`);
  console.log(label.padEnd(38), `n=${group.length}`, ...means);
}

async function score(stage: Stage, { id, repo, base, commit, withheld, gold }: ReviewCase): Promise<Score> {
  const engine = await stage.open('none');
  const placesWith = async (source: string): Promise<readonly Place[]> => {
    stage.git('restore', '--source', source, '--staged', '--worktree', '--', withheld);
    return (await engine.check()).places;
  };
  const isBroken = ({ certainty }: Place): boolean => certainty === 'breaks';
  const alarms = (await placesWith(commit)).filter(isBroken);
  for (const { path, line, reason } of alarms) console.log('alarm', id, `${path}:${line}:`, reason);
  const places = await placesWith(base);
  await engine.dispose();
  const isRight = (place: Place): boolean =>
    gold.some(
      ({ path, lines }) => path === place.path && lines.some((line) => Math.abs(line - place.line) <= TOLERANCE),
    );
  return {
    repo,
    top3: places.slice(0, 3).some(isRight),
    top10: places.some(isRight),
    breaks: places.filter(isBroken).some(isRight),
    quiet: alarms.length === 0,
  };
}
