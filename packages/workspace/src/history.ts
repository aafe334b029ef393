import { Folders, type LineRange, memoize, splitLines } from '@germane/core';
import { injectable } from 'inversify';
import { PathGate } from './gate/path-gate.js';
import { Git } from './git/git.js';
import { LOG } from './git/log.js';
import { Revisions } from './git/revisions.js';
import { maskText } from './secrets/mask.js';

export interface CommitSummary {
  readonly id: string;
  /** The author's date, as YYYY-MM-DD. */
  readonly date: string;
  readonly subject: string;
}

export interface Commit extends CommitSummary {
  /** The changed files that the gate lets through by name. Empty for the commit at which a shallow clone is cut. */
  readonly paths: readonly string[];
}

/** How many commits `touching` looks back. Following lines costs a diff for each one that touches the file. */
const MAX_WALK = 1000;
const MAX_SUBJECT = 200;
const SUMMARY = ['--date=short', '--format=%H %ad%n%s'];

/** Past commits, newest first and without merges. */
@injectable()
export class History {
  /** What lies behind a commit never changes, unless a shallow clone is deepened. So a walk that ran out is not reused. */
  private lastWalk?: { readonly tip: string; readonly edge: Promise<string> };
  private lastRecent?: { readonly tip: string; readonly commits: readonly Commit[] };

  constructor(
    private readonly folders: Folders,
    private readonly git: Git,
    private readonly revisions: Revisions,
  ) {}

  async recent(commit: string, limit: number, signal?: AbortSignal): Promise<Commit[]> {
    const tip = isId(commit) ? commit : await this.revisions.resolve(commit, signal);
    const { lastRecent } = this;
    if (lastRecent?.tip === tip && lastRecent.commits.length === limit) return this.gated(lastRecent.commits);
    const commits = await this.describe([...newest(limit), tip], signal);
    this.lastRecent = { tip, commits };
    return this.gated(commits);
  }

  /**
   * The last commits that touched a file or some of its lines, numbered as in `tip`, which is a commit's id. Renames are
   * followed. As a rule it starts git once.
   */
  async lastCommits(
    tip: string,
    path: string,
    range: LineRange | undefined,
    limit: number,
    signal?: AbortSignal,
  ): Promise<CommitSummary[]> {
    if (!isId(tip) || new PathGate(this.folders.root).refusal(path)) return [];
    const args = [...LOG, ...SUMMARY, '--no-patch', '--date-order', ...newest(limit), ...(await this.walk(tip))];
    const follow = async (subject: readonly string[]): Promise<CommitSummary[]> => {
      const log = await this.git.run([...args, ...subject], { env: { GIT_LITERAL_PATHSPECS: '1' }, signal });
      return Promise.all((log.match(/^[0-9a-f]{40,64} .*\n[^\n]*/gm) ?? []).map(gateSummary));
    };
    if (!range) return follow(['--follow', '--', path]);
    return follow([`-L${range.startLine},${range.endLine}:${path}`]).catch(async () => {
      const fitted = await this.lineFilter(tip, path, range, signal);
      return fitted ? follow(fitted) : [];
    });
  }

  /** Starts on what `lastCommits` needs first, so that git works while the caller does. */
  prepare(tip: string): void {
    if (isId(tip)) void Promise.allSettled([this.edgeBehind(tip)]);
  }

  private async walk(tip: string): Promise<string[]> {
    let edge = '';
    try {
      edge = await this.edgeBehind(tip);
      return edge ? [tip, `^${edge}`] : [tip];
    } finally {
      if (!edge) this.lastWalk = undefined;
    }
  }

  /** The newest commit that is too old to look at, or the empty string. */
  private edgeBehind(tip: string): Promise<string> {
    if (this.lastWalk?.tip !== tip) {
      const args = ['rev-list', `--skip=${MAX_WALK}`, '-1', tip, '--'];
      this.lastWalk = { tip, edge: this.git.run(args).then((id) => id.trim()) };
    }
    return this.lastWalk.edge;
  }

  /** Git rejects lines that the file lacks in that commit, as it may when it has grown since. */
  private async lineFilter(
    tip: string,
    path: string,
    range: LineRange,
    signal?: AbortSignal,
  ): Promise<string[] | undefined> {
    const text = await this.git.run(['cat-file', 'blob', `${tip}:${path}`], { accept: [128], signal });
    const [first, last] = [Math.max(1, range.startLine), Math.min(range.endLine, splitLines(text).length)];
    return first <= last ? [`-L${first},${last}:${path}`] : undefined;
  }

  /** The subjects are masked, but the paths have yet to pass the gate, whose rules may change. */
  private async describe(selection: readonly string[], signal?: AbortSignal): Promise<Commit[]> {
    const format = ['-z', '--name-only', '--no-renames', '--date=short', '--format=%x00%H %ad %D%n%s'];
    // With no ref to show, the decoration is only ever "grafted".
    const args = [...LOG, ...format, '--decorate-refs=refs/none', ...selection, '--'];
    const records = (await this.git.run(args, { signal })).split(/(?:^|\0)\0(?=[0-9a-f]{40,64} )/).slice(1);
    return Promise.all(records.map(commitOf));
  }

  private gated(commits: readonly Commit[]): Commit[] {
    const gate = new PathGate(this.folders.root);
    const passes = memoize((path: string) => !gate.refusal(path));
    return commits.map((commit) => ({ ...commit, paths: commit.paths.filter(passes) }));
  }
}

function isId(name: string): boolean {
  return /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/.test(name);
}

function newest(limit: number): string[] {
  return ['--no-merges', `--max-count=${Math.min(Math.max(0, Math.floor(limit)), 2 ** 30)}`];
}

async function commitOf(record: string): Promise<Commit> {
  const [head = '', ...names] = record.replace('\0\n', '\0').split('\0');
  const isCut = /^.*grafted/.test(head);
  return {
    ...(await gateSummary(head)),
    paths: isCut ? [] : names.filter((path) => path !== ''),
  };
}

async function gateSummary(head: string): Promise<CommitSummary> {
  const [facts = '', subject = ''] = head.split('\n');
  const [id = '', date = ''] = facts.split(' ');
  const { text } = await maskText(subject);
  return { id, date, subject: text.length > MAX_SUBJECT ? `${[...text].slice(0, MAX_SUBJECT).join('')}…` : text };
}
