import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import type { Engine, IndexReport } from '@germane/engine';
import type { RepositoryCopy } from './repository-copy.js';
import { duration, median, type Table } from './table.js';

const SAVES = 9;
/** Long enough for the watcher to be at rest again. */
const BETWEEN_SAVES_MS = 500;

/** What indexing costs a resident engine, and the longest that its event loop is held up meanwhile. */
export async function changes(copy: RepositoryCopy): Promise<Table> {
  const table = [['Indexing while resident', 'Time', 'Longest stall', 'Files updated', 'Files parsed']];
  copy.emptyCache();
  await copy.withEngine(async (engine) => {
    // Constructing the services is not indexing.
    await engine.doctor('.');
    table.push(await indexing('From an empty cache', engine));
    if (copy.commits.length > 1) {
      copy.git('checkout', '--quiet', '--detach', `${copy.commits.at(-1)}`);
      table.push(await indexing(`A switch to ${copy.commits.length - 1} commits ago`, engine));
      copy.git('checkout', '--quiet', `${copy.commits[0]}`);
      table.push(await indexing('The switch back', engine));
    }
    await copy.settle();
    table.push(await saving(copy, engine));
  });
  const directory = join(copy.folder, 'second');
  copy.git('worktree', 'add', '--quiet', '--detach', directory);
  table.push(await copy.withEngine((engine) => indexing('A second worktree', engine), { directory }));
  return table;
}

async function indexing(label: string, engine: Engine): Promise<string[]> {
  const started = performance.now();
  const [{ updated, parsed }, stallMs] = await withLongestStall(() => engine.index());
  return [label, duration(performance.now() - started), duration(stallMs), `${updated}`, `${parsed}`];
}

/** From a write until the watcher has indexed it, after which a search must find it. */
async function saving(copy: RepositoryCopy, engine: Engine): Promise<string[]> {
  let hear: (report: IndexReport) => void = () => undefined;
  const reported = (test: (report: IndexReport) => boolean): Promise<IndexReport> =>
    new Promise((resolve) => {
      hear = (report) => test(report) && resolve(report);
    });
  const watching = engine.watch().subscribe((report) => hear(report));
  await reported(() => true);
  const saves: Record<'ms' | 'stallMs' | 'updated' | 'parsed', number>[] = [];
  for (const [i, { path }] of copy.samples.slice(0, SAVES).entries()) {
    await setTimeout(BETWEEN_SAVES_MS);
    const name = `justsaved${i}`;
    const [save, stallMs] = await withLongestStall(async () => {
      const started = performance.now();
      appendFileSync(join(copy.root, path), `${name}();\n`);
      const { updated, parsed } = await reported((report) => report.updated > 0);
      return { ms: performance.now() - started, updated, parsed };
    });
    const { results } = await engine.search({ query: name });
    if (results[0]?.path !== path) throw new Error(`The edit to ${path} was not found.`);
    saves.push({ ...save, stallMs });
  }
  watching.unsubscribe();
  copy.git('checkout', '--', '.');
  const most = (key: keyof (typeof saves)[number]): number => Math.max(...saves.map((save) => save[key]));
  return [
    `A save until it is searchable, median of ${saves.length}`,
    duration(median(saves.map(({ ms }) => ms))),
    duration(most('stallMs')),
    `${most('updated')}`,
    `${most('parsed')}`,
  ];
}

async function withLongestStall<T>(work: () => Promise<T>): Promise<[result: T, stallMs: number]> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  // The monitor measures from one of its ticks to the next, so it needs a tick on either side.
  await setTimeout(3);
  const result = await work();
  await setTimeout(3);
  delays.disable();
  return [result, delays.max / 1e6];
}
