import { Folders, type LineRange, splitLines } from '@germane/core';
import { injectable } from 'inversify';
import { PathGate } from '../gate/path-gate.js';
import { Git } from '../git/git.js';
import { LOG } from '../git/log.js';
import { isObjectId } from '../git/object-id.js';
import { Revisions } from '../git/revisions.js';
import { CommitLog } from './commit-log.js';
import { type Commit, type CommitSummary, gateSummary, newest } from './commits.js';

/** How many commits `touching` looks back. Following lines costs a diff for each one that touches the file. */
const MAX_WALK = 1000;
const SUMMARY = ['--date=short', '--format=%H %ad%n%s'];

/** Past commits, newest first and without merges. */
@injectable()
export class History {
  /** What lies behind a commit never changes, unless a shallow clone is deepened. So a walk that ran out is not reused. */
  private lastWalk?: { readonly tip: string; readonly edge: Promise<string> };

  constructor(
    private readonly folders: Folders,
    private readonly git: Git,
    private readonly revisions: Revisions,
    private readonly log: CommitLog,
  ) {}

  async recent(commit: string, limit: number, signal?: AbortSignal): Promise<Commit[]> {
    const tip = isObjectId(commit) ? commit : await this.revisions.resolve(commit, signal);
    return this.log.behind(tip, limit, signal);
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
    if (!isObjectId(tip) || new PathGate(this.folders.root).refusal(path)) return [];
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
    if (isObjectId(tip)) void Promise.allSettled([this.edgeBehind(tip)]);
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
}
