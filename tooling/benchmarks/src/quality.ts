// Scores the engine on files of cases. docs/benchmarks.md has the method and the flags.
import { parseArgs } from 'node:util';
import { groupBy, POLICIES } from '@germane/core';
import { bm25Baseline } from './quality/baseline.js';
import { type Contender, germane } from './quality/contender.js';
import { CASE_FLAGS, chosenStages } from './quality/options.js';
import { meanFigure, type Score, scoreAll, type Variant } from './quality/score.js';
import type { Stage } from './quality/stage.js';

const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    ...CASE_FLAGS,
    variant: { type: 'string', multiple: true, default: ['value'] },
    misses: { type: 'boolean' },
    bm25: { type: 'boolean' },
  },
});
const warnings = new Set<string>();
const scores = await scoreAll(chosenStages(files, flags), open, flags.variant.map(parseVariant));

for (const { scenario, figures = {} } of flags.misses ? scores : [])
  if (Object.values(figures).some((n) => n < 1))
    console.log('miss', scenario.id, JSON.stringify(figures), JSON.stringify(scenario.gold));
for (const warning of [...warnings].slice(0, 5)) console.log('warning', warning);
for (const [title, group] of groupBy(scores, titleOf)) {
  console.log(`\n${title}`);
  for (const [repo, ofRepo] of groupBy(group, ({ scenario }) => scenario.repo)) console.log(summary(repo, ofRepo));
  console.log(summary('all', group));
}

async function open(stage: Stage): Promise<Contender> {
  if (flags.bm25) return bm25Baseline(stage);
  const engine = await stage.open(flags.embedder);
  if (flags.embedder !== 'none') for (const warning of (await engine.index()).warnings) warnings.add(warning);
  return germane(engine);
}

/** `value`; `value:0.5` for half the budget; `value:+2000` for that many tokens beside the subject; `value:default`. */
function parseVariant(text: string): Variant {
  const [name, room = '1'] = text.split(':');
  const policy = POLICIES.find((known) => known === name);
  if (policy && room === 'default') return { policy, room };
  if (!policy || !(Number(room) > 0))
    throw new Error(`"${text}" is not a variant. Write POLICY, POLICY:SCALE, POLICY:+TOKENS or POLICY:default.`);
  return { policy, room: room.startsWith('+') ? { allowance: Number(room) } : { scale: Number(room) } };
}

function titleOf({ scenario, variant: { policy, room } }: Score): string {
  const title = `${scenario.task}, ${policy} policy`;
  if (room === 'default') return `${title}, the default budget`;
  return 'scale' in room
    ? `${title}, ${room.scale} × the budget`
    : `${title}, the subject and ${room.allowance} tokens`;
}

function summary(label: string, group: readonly Score[]): string {
  const names = Object.keys(group.find(({ figures }) => figures)?.figures ?? {});
  const means = names.map((name) => `${name}=${meanFigure(group, name).toFixed(name === 'tokens' ? 0 : 3)}`);
  const errors = group.filter(({ figures }) => !figures).length;
  return [label.padEnd(38), `n=${group.length}`, ...means, `errors=${errors}`].join(' ');
}
