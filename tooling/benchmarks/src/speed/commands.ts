import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sumOf } from '@germane/core';
import type { RepositoryCopy } from './repository-copy.js';
import type { Sample } from './samples.js';
import { compared, duration, median, megabytes, type Table } from './table.js';

const CLI = fileURLToPath(new URL('../../../../apps/cli/bin/germane.js', import.meta.url));
const COMMANDS_PER_FIGURE = 7;

interface Usage {
  readonly wallMs: number;
  readonly cpuMs: number;
  readonly peakBytes: number;
}

/** Whole runs of each program from an empty cache, alternating, so that other load on the machine slows both. */
export async function cold(copy: RepositoryCopy): Promise<Table> {
  const { peer, runs } = copy.plan;
  const peerIndex = join(copy.peerRoot, '.codegraph');
  const [ours, theirs]: [Usage[], Usage[]] = [[], []];
  for (let run = 0; run < runs; run++) {
    copy.emptyCache();
    ours.push(usageOf(copy, germane(copy, 'index')));
    rmSync(peerIndex, { recursive: true, force: true });
    if (peer) theirs.push(usageOf(copy, [peer, 'init', '--yes', copy.peerRoot]));
  }
  const cells = (key: keyof Usage, format: (value: number) => string): string[] =>
    compared(median(ours.map((run) => run[key])), peer ? median(theirs.map((run) => run[key])) : undefined, format);
  const stored = sizeOf(join(copy.cache, 'workspaces')) + sizeOf(join(copy.cache, 'shared'));
  return [
    heading(copy, `Cold index, median of ${runs}`),
    ['Time', ...cells('wallMs', duration)],
    ['CPU time', ...cells('cpuMs', duration)],
    ['Peak memory', ...cells('peakBytes', megabytes)],
    ['Size on disk', ...compared(stored, peer ? sizeOf(peerIndex) : undefined, megabytes)],
  ];
}

/** Whole commands on a warm index, each with its own request. The peer's figure is `explore` with the same words. */
export async function oneShot(copy: RepositoryCopy): Promise<Table> {
  const { peer } = copy.plan;
  const samples = copy.samples.slice(0, COMMANDS_PER_FIGURE);
  time(copy, germane(copy, 'index'));
  if (peer && !existsSync(join(copy.peerRoot, '.codegraph'))) time(copy, [peer, 'init', '--yes', copy.peerRoot]);
  const typical = (commands: readonly string[][]): number => median(commands.map((command) => time(copy, command)));
  const explore = peer ? typical(samples.map(({ words }) => [peer, 'explore', '-p', copy.peerRoot, words])) : undefined;
  const row = (label: string, ms: number, theirs = explore): string[] => [label, ...compared(ms, theirs, duration)];
  const ours = (argsFor: (sample: Sample) => string[]): number =>
    typical(samples.map((sample) => germane(copy, ...argsFor(sample))));
  const search = ours(({ words }) => ['search', words]);
  const ask = ours(({ words }) => ['ask', words]);
  const edit = ours(({ target, words }) => ['edit', target, words]);
  const commits = copy.commits.slice(0, -1).slice(0, samples.length);
  const review = typical(commits.map((id) => germane(copy, 'review', id)));
  const check = typical(commits.map((id) => germane(copy, 'check', id)));
  const [help, peerHelp] = [ours(() => ['--help']), peer ? typical(samples.map(() => [peer, '--help'])) : undefined];
  const [justSaved, indexed] = await reviewsOfEdits(copy);
  return [
    heading(copy, `One command, median of ${samples.length}`),
    row('`search`', search),
    row('`ask`', ask),
    row('`edit`', edit),
    row('`review` of an edit that is indexed', indexed),
    row('`review` of an edit just saved', justSaved),
    row('`review` of a recent commit', review),
    row('`check` of a recent commit', check),
    row('`--help`', help, peerHelp),
  ];
}

/** Each changes one file. The first review has to parse it, and the second finds the index warm. */
async function reviewsOfEdits(copy: RepositoryCopy): Promise<[first: number, again: number]> {
  const times: [number, number][] = [];
  const review = (): number => time(copy, germane(copy, 'review'));
  for (const sample of copy.samples.slice(0, COMMANDS_PER_FIGURE)) {
    times.push(await copy.withEdit(sample, (): [number, number] => [review(), review()]));
    time(copy, germane(copy, 'index'));
  }
  return [median(times.map(([first]) => first)), median(times.map(([, again]) => again))];
}

function heading({ plan }: RepositoryCopy, title: string): string[] {
  return plan.peer ? [title, 'Germane', 'CodeGraph', 'Ratio'] : [title, 'Germane'];
}

function germane({ root }: RepositoryCopy, ...args: string[]): string[] {
  return [process.execPath, CLI, '-C', root, ...args];
}

function time(copy: RepositoryCopy, [program = '', ...args]: readonly string[], env = copy.env): number {
  const started = performance.now();
  execFileSync(program, args, { env, stdio: 'pipe', maxBuffer: 1 << 28 });
  return performance.now() - started;
}

/** CPU time is that of all the command's Node processes, and memory that of the largest. */
function usageOf(copy: RepositoryCopy, command: readonly string[]): Usage {
  const folder = mkdtempSync(join(copy.folder, 'usage-'));
  const hook = `--import=${new URL('usage.js', import.meta.url)}`;
  const wallMs = time(copy, command, { ...copy.env, NODE_OPTIONS: hook, USAGE_FOLDER: folder });
  const used = readdirSync(folder).map(
    (pid): NodeJS.ResourceUsage => JSON.parse(readFileSync(join(folder, pid), 'utf8')),
  );
  return {
    wallMs,
    cpuMs: sumOf(used, ({ userCPUTime, systemCPUTime }) => userCPUTime + systemCPUTime) / 1000,
    peakBytes: Math.max(...used.map(({ maxRSS }) => maxRSS)) * 1024,
  };
}

function sizeOf(folder: string): number {
  return sumOf(readdirSync(folder, { recursive: true, encoding: 'utf8' }), (name) => statSync(join(folder, name)).size);
}
