import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sumOf } from '@germane/core';
import type { Site } from './site.js';
import { compared, duration, median, megabytes, type Table } from './table.js';

const CLI = fileURLToPath(new URL('../../../../apps/cli/bin/germane.js', import.meta.url));
const COMMANDS_PER_FIGURE = 7;

interface Usage {
  readonly wallMs: number;
  readonly cpuMs: number;
  readonly peakBytes: number;
}

/** Whole runs of each program from an empty cache, in turns, so that a passing load weighs on both. */
export async function cold(site: Site): Promise<Table> {
  const { peer, runs } = site.plan;
  const peerIndex = join(site.peerRoot, '.codegraph');
  const [ours, theirs]: [Usage[], Usage[]] = [[], []];
  for (let run = 0; run < runs; run++) {
    site.emptyCache();
    ours.push(usageOf(site, germane(site, 'index')));
    rmSync(peerIndex, { recursive: true, force: true });
    if (peer) theirs.push(usageOf(site, [peer, 'init', '--yes', site.peerRoot]));
  }
  const cells = (key: keyof Usage, format: (value: number) => string): string[] =>
    compared(median(ours.map((run) => run[key])), peer ? median(theirs.map((run) => run[key])) : undefined, format);
  const stored = sizeOf(join(site.cache, 'workspaces')) + sizeOf(join(site.cache, 'shared'));
  return [
    heading(site, `Cold index, median of ${runs}`),
    ['Time', ...cells('wallMs', duration)],
    ['CPU time', ...cells('cpuMs', duration)],
    ['Peak memory', ...cells('peakBytes', megabytes)],
    ['Size on disk', ...compared(stored, peer ? sizeOf(peerIndex) : undefined, megabytes)],
  ];
}

/** Whole commands on a warm index, each with its own request. The peer's figure is `explore` with the same words. */
export async function oneShot(site: Site): Promise<Table> {
  const { peer } = site.plan;
  const samples = site.samples.slice(0, COMMANDS_PER_FIGURE);
  time(site, germane(site, 'index'));
  if (peer && !existsSync(join(site.peerRoot, '.codegraph'))) time(site, [peer, 'init', '--yes', site.peerRoot]);
  const typical = (commands: readonly string[][]): number => median(commands.map((command) => time(site, command)));
  const explore = peer ? typical(samples.map(({ words }) => [peer, 'explore', '-p', site.peerRoot, words])) : undefined;
  const row = (label: string, commands: readonly string[][], theirs = explore): string[] => [
    label,
    ...compared(typical(commands.map((args) => germane(site, ...args))), theirs, duration),
  ];
  const table = [
    heading(site, `One command, median of ${samples.length}`),
    row(
      '`search`',
      samples.map(({ words }) => ['search', words]),
    ),
    row(
      '`ask`',
      samples.map(({ words }) => ['ask', words]),
    ),
    row(
      '`edit`',
      samples.map(({ target, words }) => ['edit', target, words]),
    ),
    row(
      '`review` of a recent commit',
      site.commits
        .slice(0, -1)
        .slice(0, samples.length)
        .map((id) => ['review', id]),
    ),
    row(
      '`--help`',
      samples.map(() => ['--help']),
      peer ? typical(samples.map(() => [peer, '--help'])) : undefined,
    ),
  ];
  const [first, again] = await reviewsOfEdits(site);
  return table.toSpliced(
    4,
    0,
    ['`review` of an edit that is indexed', ...compared(again, explore, duration)],
    ['`review` of an edit just saved', ...compared(first, explore, duration)],
  );
}

/** Each changes one file. The first review has to parse it, and the second finds the index warm. */
async function reviewsOfEdits(site: Site): Promise<[first: number, again: number]> {
  const times: [number, number][] = [];
  const review = (): number => time(site, germane(site, 'review'));
  for (const sample of site.samples.slice(0, COMMANDS_PER_FIGURE)) {
    times.push(await site.withEdit(sample, (): [number, number] => [review(), review()]));
    time(site, germane(site, 'index'));
  }
  return [median(times.map(([first]) => first)), median(times.map(([, again]) => again))];
}

function heading({ plan }: Site, title: string): string[] {
  return plan.peer ? [title, 'Germane', 'CodeGraph', 'Ratio'] : [title, 'Germane'];
}

function germane({ root }: Site, ...args: string[]): string[] {
  return [process.execPath, CLI, '-C', root, ...args];
}

function time(site: Site, [program = '', ...args]: readonly string[], env = site.env): number {
  const started = performance.now();
  execFileSync(program, args, { env, stdio: 'pipe', maxBuffer: 1 << 28 });
  return performance.now() - started;
}

/** CPU time is that of all the command's Node processes, and memory that of the largest. */
function usageOf(site: Site, command: readonly string[]): Usage {
  const folder = mkdtempSync(join(site.folder, 'usage-'));
  const hook = `--import=${new URL('usage.js', import.meta.url)}`;
  const wallMs = time(site, command, { ...site.env, NODE_OPTIONS: hook, USAGE_FOLDER: folder });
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
