// How much a warm `references` query adds to the time that its language server takes for that one request.
// Usage: node tooling/benchmarks/dist/warm-symbols.js FOLDER NAME [--in FILE] [--runs N]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Engine, type SymbolOptions } from '@germane/engine';
import { median, percentile } from './speed/table.js';

/** Times are in milliseconds. */
interface Sample {
  readonly references: number;
  readonly query: number;
  readonly server: number;
  readonly cpu: number;
}

const WARM_UP_RUNS = 30;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { in: { type: 'string' }, runs: { type: 'string', default: '100' } },
});
const [directory, name] = positionals;
if (!directory || !name) throw new Error('Give a folder and the name of a symbol in it.');

const home = mkdtempSync(join(tmpdir(), 'germane-benchmark-'));
const env = { ...process.env, GERMANE_HOME: home, GERMANE_EMBEDDER: 'none' };
const notes: string[] = [];
const engine = await Engine.open({ directory, env, resident: true, log: (note) => notes.push(note) });
try {
  const samples: Sample[] = [];
  for (let i = 0; i < WARM_UP_RUNS + Number(values.runs); i++)
    samples.push(await sample({ query: 'references', name, in: values.in }));
  report(samples.slice(WARM_UP_RUNS));
} finally {
  await engine.dispose();
  rmSync(home, { recursive: true });
}

async function sample(options: SymbolOptions): Promise<Sample> {
  const [started, usage] = [performance.now(), process.cpuUsage()];
  const { total, warnings } = await engine.symbol(options);
  const [query, { user, system }] = [performance.now() - started, process.cpuUsage(usage)];
  const [, server] = /textDocument\/references took ([\d.]+) ms/.exec(notes.splice(0).join('\n')) ?? [];
  if (!server) throw new Error(`No server answered. ${warnings.join(' ')}`);
  return { references: total, query, server: Number(server), cpu: (user + system) / 1000 };
}

function report(samples: readonly Sample[]): void {
  const spread = (timeOf: (one: Sample) => number): Record<string, number> => {
    const times = samples.map((one) => Number(timeOf(one).toFixed(1)));
    return { median: median(times), p90: percentile(times, 0.9) };
  };
  console.log(`${samples[0]?.references} references; milliseconds over ${samples.length} runs`);
  console.table({
    query: spread(({ query }) => query),
    server: spread(({ server }) => server),
    added: spread(({ query, server }) => query - server),
    'our CPU': spread(({ cpu }) => cpu),
  });
}
