// Fails when a ranker scores under its floor in gate.json. docs/benchmarks.md has the method.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deriveCases } from './gate/derive-cases.js';
import { importReleases, type PinnedPackage } from './gate/releases.js';
import { type Contender, germane } from './quality/contender.js';
import { meanFigure, scoreAll } from './quality/score.js';
import { preparedStages, type Stage } from './quality/stage.js';

interface Gate {
  /** By task, then by figure. */
  readonly floors: Record<string, Record<string, number>>;
  readonly packages: readonly PinnedPackage[];
}

const home = fileURLToPath(new URL('..', import.meta.url));
const { floors, packages }: Gate = JSON.parse(readFileSync(join(home, 'gate.json'), 'utf8'));
const clones = resolve(home, '../../.cache/releases');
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
const variants = [{ policy: 'value', scale: 0.5, without: ['history'] }] as const;
const options = { resident: true, settings: { 'context.includeLanguageServer': false } };
const open = async (stage: Stage): Promise<Contender> => germane(await stage.open('none', options));
const scores = await scoreAll(preparedStages(cases, { clones, scratch }), open, variants);

const rows = Object.entries(floors).flatMap(([task, figures]) => {
  const own = scores.filter(({ scenario }) => scenario.task === task);
  return Object.entries(figures).map(([figure, floor]) => {
    const value = Number(meanFigure(own, figure).toFixed(3));
    return { task, figure, cases: own.length, value, floor, passes: value >= floor };
  });
});
console.table(rows);
process.exitCode = rows.every(({ passes }) => passes) && scores.every(({ figures }) => figures) ? 0 : 1;
