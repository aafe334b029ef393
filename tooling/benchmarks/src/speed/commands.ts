import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sumOf } from '@germane/core';
import { commandSamples, exploreTime, germane, heading, peerTime, time } from './programs.js';
import type { RepositoryCopy } from './repository-copy.js';
import { compared, duration, median, megabytes, type Table } from './table.js';

/** Runs a command of one build, and gives its time, or NaN if that build has no such command. */
type Build = (...args: string[]) => number;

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

/** Whole commands on a warm index, each with its own request. With another build, the two take turns. */
export async function oneShot(copy: RepositoryCopy): Promise<Table> {
  const [samples, builds] = [commandSamples(copy), buildsOf(copy)];
  for (const build of builds) build('index');
  const explore = exploreTime(copy);
  const typical = (commands: readonly string[][]): number[] =>
    mediansOf(commands.map((args) => builds.map((build) => build(...args))));
  const row = (label: string, [ours = 0, ...others]: readonly number[], theirs = explore): string[] => [
    label,
    ...compared(ours, theirs, duration),
    ...others.map((ms) => (Number.isNaN(ms) ? '' : duration(ms))),
  ];
  const search = typical(samples.map(({ words }) => ['search', words]));
  const ask = typical(samples.map(({ words }) => ['ask', words]));
  const edit = typical(samples.map(({ target, words }) => ['edit', target, words]));
  const commits = copy.commits.slice(0, -1).slice(0, samples.length);
  const review = typical(commits.map((id) => ['review', id]));
  const check = typical(commits.map((id) => ['check', id]));
  const helps = samples.map(() => ['--help']);
  const [help, peerHelp] = [typical(helps), peerTime(copy, helps)];
  const [justSaved, indexed] = await reviewsOfEdits(copy, builds);
  return [
    [...heading(copy, `One command, median of ${samples.length}`), ...(copy.plan.other ? ['The other build'] : [])],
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

/** This build, and any other, which has a cache of its own. */
function buildsOf(copy: RepositoryCopy): Build[] {
  const { other } = copy.plan;
  const own: Build = (...args) => time(copy, germane(copy, ...args));
  if (!other) return [own];
  const how = { env: { ...copy.env, GERMANE_HOME: join(copy.folder, 'other-home') }, excuse: /Unknown command/ };
  return [own, (...args) => time(copy, [process.execPath, other, '-C', copy.root, ...args], how)];
}

/** Each changes one file. The first review has to parse it, and the second finds the index warm. */
async function reviewsOfEdits(copy: RepositoryCopy, builds: Build[]): Promise<[first: number[], again: number[]]> {
  const [first, again]: [number[][], number[][]] = [[], []];
  for (const sample of commandSamples(copy)) {
    await copy.withEdit(sample, () => {
      for (const times of [first, again]) times.push(builds.map((build) => build('review')));
    });
    for (const build of builds) build('index');
  }
  return [mediansOf(first), mediansOf(again)];
}

/** For each build, given every command's time in each. */
function mediansOf(runs: readonly (readonly number[])[]): number[] {
  return (runs[0] ?? [Number.NaN]).map((_, i) => median(runs.map((times) => times[i] ?? Number.NaN)));
}

/** CPU time is that of all the command's Node processes, and memory that of the largest. */
function usageOf(copy: RepositoryCopy, command: readonly string[]): Usage {
  const folder = mkdtempSync(join(copy.folder, 'usage-'));
  const hook = `--import=${new URL('usage.js', import.meta.url)}`;
  const wallMs = time(copy, command, { env: { ...copy.env, NODE_OPTIONS: hook, USAGE_FOLDER: folder } });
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
