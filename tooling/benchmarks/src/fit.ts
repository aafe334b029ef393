// Fits the ranking weights to files of cases and prints them. docs/benchmarks.md has the method.
import { parseArgs } from 'node:util';
import { groupBy } from '@germane/core';
import { FIXED_SIGNALS, type Ranker, WEIGHTS } from '@germane/search/tuning';
import { type Example, exampleOf } from './fitting/examples.js';
import { type Choice, dot, fitLogit, ranksOf } from './fitting/logit.js';
import { mean } from './quality/figures.js';
import { CASE_FLAGS, chosenStages } from './quality/options.js';

/** The best `KEPT` items by today's weights are all used. Of the rest, one in `SAMPLE` is, and counts that many times. */
const KEPT = 1500;
const SAMPLE = 20;
const CUTOFFS = [1, 5, 10, 25, 50, 100, 200, Number.MAX_SAFE_INTEGER];
const FIXED_PENALTY = 1e6;

const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { ...CASE_FLAGS, penalty: { type: 'string', default: '0.5' } },
});

const choices: (Choice & { readonly ranker: Ranker })[] = [];
for (const stage of chosenStages(files, flags)) {
  const example = await exampleOf(stage, flags.embedder);
  if (example.wanted > 0) choices.push({ ...choiceOf(example), ranker: example.ranker, repo: stage.scenario.repo });
}
for (const [ranker, group] of groupBy(choices, (choice) => choice.ranker)) report(ranker, group);

function choiceOf({ ranker, items, wanted }: Example): Omit<Choice, 'repo'> {
  const [names, weights] = [Object.keys(WEIGHTS[ranker]), Object.values(WEIGHTS[ranker])];
  const kept = items
    .map(({ signals, is }) => ({ row: Float32Array.from(names, (name) => signals[name] ?? 0), is }))
    .map((item) => ({ ...item, score: dot(item.row, weights) }))
    .sort((a, b) => b.score - a.score)
    .map((item, rank) => ({
      ...item,
      count: rank < KEPT || item.is.includes(true) ? 1 : SAMPLE * Number(rank % SAMPLE === 0),
    }))
    .filter(({ count }) => count > 0);
  const rowsOf = (result: number): number[] => kept.flatMap(({ is }, i) => (is[result] ? [i] : []));
  return {
    rows: kept.map(({ row }) => row),
    counts: kept.map(({ count }) => count),
    wanted: Array.from({ length: wanted }, (_, i) => rowsOf(i)),
  };
}

function report(ranker: Ranker, group: readonly Choice[]): void {
  const [names, current] = [Object.keys(WEIGHTS[ranker]), Object.values(WEIGHTS[ranker])];
  const isFixed = names.map((name) => FIXED_SIGNALS[ranker].includes(name));
  const priors = current.map((weight, i) => (isFixed[i] ? weight : 0));
  const penalties = isFixed.map((fixed) => (fixed ? FIXED_PENALTY : Number(flags.penalty)));
  const { weights, gains } = fitLogit(group, current, priors, penalties);
  const heldOut = [...groupBy(group, ({ repo }) => repo)].flatMap(([repo, own]) => {
    const others = fitLogit(
      group.filter((choice) => choice.repo !== repo),
      weights,
      priors,
      penalties,
    );
    return own.map((choice) => ranksOf(choice, others.weights));
  });

  console.log(
    `\n${ranker}: ${group.length} cases; the share of wanted results within the first ${CUTOFFS.slice(0, -1).join(', ')}, and at all`,
  );
  console.log('  current weights   ', recalls(group.map((choice) => ranksOf(choice, current))));
  console.log('  fitted            ', recalls(group.map((choice) => ranksOf(choice, weights))));
  console.log('  repository left out', recalls(heldOut).trimStart());
  for (const [i, name] of names.entries())
    console.log(`  ${name}: ${weights[i]?.toFixed(1)}, // ${isFixed[i] ? 'fixed' : gains[i]?.toFixed(1)}`);
}

function recalls(ranks: readonly (readonly number[])[]): string {
  return CUTOFFS.map(
    (cutoff) => ` ${mean(ranks.map((own) => mean(own.map((rank) => Number(rank < cutoff))))).toFixed(3)}`,
  ).join('');
}
