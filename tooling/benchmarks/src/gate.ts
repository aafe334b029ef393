// Fails when a ranker scores under its floor in gate/floors.json. docs/benchmarks.md has the method.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { deriveCases } from './gate/derive-cases.js';
import { importReleases, type PinnedPackage } from './gate/releases.js';
import { type Contender, germane } from './quality/contender.js';
import { meanFigure, scoreAll } from './quality/score.js';
import { preparedStages, type Stage } from './quality/stage.js';

/** How far under today's figure `--update` sets a floor, so that a change may trade a case or two. */
const MARGIN = 0.02;

const { update } = parseArgs({ options: { update: { type: 'boolean' } } }).values;
const home = fileURLToPath(new URL('../gate', import.meta.url));
const packages: PinnedPackage[] = JSON.parse(readFileSync(join(home, 'packages.json'), 'utf8'));
const floors: Record<string, number> = JSON.parse(readFileSync(join(home, 'floors.json'), 'utf8'));
const clones = resolve(home, '../../../.cache/releases');
const cases = packages.flatMap((pinned) => {
  const repo = `${pinned.name}@${pinned.commit.slice(0, 8)}`.replaceAll('/', '+');
  importReleases(pinned, join(clones, repo));
  return deriveCases(repo, join(clones, repo));
});

// No index is kept between runs, since it may be the work of other code.
const scratch = mkdtempSync(join(tmpdir(), 'germane-gate-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
// At the full budget, a poor ranking of so little code would still show most of what is wanted.
// Only history has a deadline, so without it a busy machine scores the same.
const variants = [{ policy: 'value', room: { scale: 0.5 }, without: ['history'] }] as const;
const options = { resident: true, settings: { 'context.includeLanguageServer': false } };
const open = async (stage: Stage): Promise<Contender> => germane(await stage.open('none', options));
const scores = await scoreAll(preparedStages(cases, { clones, scratch }), open, variants);
if (scores.some(({ figures }) => !figures)) throw new Error('Some cases ended in the errors above.');

const rows = Object.entries(floors).map(([name, recorded]) => {
  const [task, figure = ''] = name.split('.');
  const own = scores.filter(({ scenario }) => scenario.task === task);
  const value = Number(meanFigure(own, figure).toFixed(3));
  const floor = update ? Number((value - MARGIN).toFixed(3)) : recorded;
  return { name, cases: own.length, value, floor, passes: value >= floor };
});
console.table(rows);
if (!rows.every(({ passes }) => passes)) {
  console.error('A ranker got worse. If that is a trade you meant, run `npm run check-ranking -- --update`.');
  process.exitCode = 1;
} else if (update) {
  const updated = Object.fromEntries(rows.map(({ name, floor }) => [name, floor]));
  writeFileSync(join(home, 'floors.json'), `${JSON.stringify(updated, null, 2)}\n`);
}
