import { GermaneError } from '@germane/core';
import type { Engine } from '@germane/engine';
import type { RepositoryCopy } from './repository-copy.js';
import type { Sample } from './samples.js';
import { duration, median, percentile, type Table } from './table.js';

/** Gives its time in milliseconds. */
type Request = (engine: Engine) => Promise<number>;
type Call = 'review' | 'check';

/** Distinct requests to one engine, after `warmUp`. The first of each kind is reported separately. */
export async function resident(copy: RepositoryCopy): Promise<Table> {
  const each = (request: (engine: Engine, sample: Sample) => Promise<unknown>): Request[] =>
    copy.samples.map((sample) => (engine) => timed(() => request(engine, sample)));
  const ofEdits = (call: Call): Request[] =>
    copy.samples.map((sample) => (engine) => afterEdit(copy, engine, sample, call));
  const ofCommits = (call: Call): Request[] =>
    copy.commits
      .slice(0, -1)
      .slice(0, Math.ceil(copy.plan.requests / 2) + 1)
      .map((range) => (engine) => timed(() => engine[call]({ change: { kind: 'revisions', range } })));
  const kinds: Record<string, Request[]> = {
    '`search`': each((engine, { words }) => engine.search({ query: words })),
    '`ask`': each((engine, { words }) => engine.ask({ question: words })),
    '`edit`': each((engine, { target, words }) => engine.edit({ target, instruction: words })),
    '`symbol callers`': copy.samples.flatMap(({ functionName: name, path, line }): Request[] =>
      name
        ? [(engine) => timed(() => engine.symbol({ query: 'callers', name, in: path, line })).catch(unlessUnknown)]
        : [],
    ),
    '`review` of a saved edit': ofEdits('review'),
    '`check` of a saved edit': ofEdits('check'),
    '`review` of a recent commit': ofCommits('review'),
    '`check` of a recent commit': ofCommits('check'),
  };
  await copy.settle();
  return copy.withEngine(async (engine) => {
    await engine.index();
    const warmUpMs = await timed(() => engine.warmUp());
    const table = [['Resident', 'Requests', 'First', 'Median', 'p95']];
    for (const [kind, requests] of Object.entries(kinds)) {
      const times: number[] = [];
      for (const request of requests) times.push(await request(engine));
      const [first = 0, ...rest] = times.filter((ms) => !Number.isNaN(ms));
      if (rest.length > 0)
        table.push([kind, `${rest.length}`, ...[first, median(rest), percentile(rest, 0.95)].map(duration)]);
    }
    return [...table, ['Warming up', '', duration(warmUpMs), '', '']];
  });
}

/** A watcher would have indexed the file by the time of the call, and so a search does here. */
async function afterEdit(copy: RepositoryCopy, engine: Engine, sample: Sample, call: Call): Promise<number> {
  return copy.withEdit(sample, async () => {
    await engine.search({ query: sample.words });
    return timed(() => engine[call]());
  });
}

/** A sample's function is found by a pattern, so the index may know no such symbol, or several. It gets no time. */
function unlessUnknown(error: unknown): number {
  if (error instanceof GermaneError && ['symbol-not-found', 'ambiguous-symbol'].includes(error.code)) return Number.NaN;
  throw error;
}

/** In milliseconds. */
async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}
