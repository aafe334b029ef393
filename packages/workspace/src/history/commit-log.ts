import { join } from 'node:path';
import { abortable, batchesOf, Folders, Logger, memoize } from '@germane/core';
import { injectable } from 'inversify';
import { GATE_VERSION } from '../gate/content.js';
import { type Passed, PathGate, refusalByName } from '../gate/path-gate.js';
import { Git } from '../git/git.js';
import { GitFiles } from '../git/git-files.js';
import { LOG } from '../git/log.js';
import { Revisions } from '../git/revisions.js';
import { JsonCache } from '../json-cache.js';
import { type Commit, childrenFirst, gateSummary, newest } from './commits.js';

interface Kept {
  /** What `ids` are the list of. */
  readonly key: string;
  readonly ids: readonly string[];
  readonly commits: readonly Commit[];
}

interface Described {
  readonly commit: Commit;
  /** A shallow clone ends here, so its files are not known. */
  readonly isCut: boolean;
}

/** Reviews of neighbouring commits need mostly the same ones. This many times a list's length are kept. */
const LISTS_KEPT = 2;
/** A command that cannot wait for a whole list still leaves these many for the next. */
const COMMITS_PER_RUN = 250;
/** Writing the file takes as long as describing this share of a list does. */
const WORTH_SAVING = 1 / 50;

/** Lists commits with their files. Git takes a diff for each, and a commit never changes, so they are kept on disk. */
@injectable()
export class CommitLog {
  private readonly file: JsonCache<Kept>;
  private readonly ending = new AbortController();
  private kept?: Kept;
  private last?: { readonly key: string; readonly commits: Promise<Commit[]> };

  constructor(
    private readonly folders: Folders,
    private readonly git: Git,
    private readonly revisions: Revisions,
    logger: Logger,
  ) {
    this.file = new JsonCache(join(folders.workspaceCache, 'history'), `3 ${GATE_VERSION}`, logger);
  }

  async behind(tip: string, limit: number, signal?: AbortSignal, passed?: Passed): Promise<Commit[]> {
    const commits = await this.beforeRules(tip, limit, signal);
    const passes = this.rules(passed);
    if (this.kept?.commits.some(({ paths }) => !paths.every(passes))) this.save(this.kept, passes);
    return commits.map((commit) =>
      commit.paths.every(passes) ? commit : { ...commit, paths: commit.paths.filter(passes) },
    );
  }

  /** The paths have yet to pass the user's rules, which may change. Callers share the work, so none cancels it. */
  beforeRules(tip: string, limit: number, signal?: AbortSignal): Promise<Commit[]> {
    const key = `${tip} ${limit} ${new GitFiles(this.folders.root).depthStamp}`;
    if (this.last?.key !== key) {
      const commits = this.read(key, tip, limit);
      this.last = { key, commits };
      commits.catch(() => {
        if (this.last?.commits === commits) this.last = undefined;
      });
    }
    return abortable(this.last.commits, signal);
  }

  async dispose(): Promise<void> {
    this.ending.abort();
    await Promise.allSettled([this.last?.commits]);
  }

  private async read(key: string, tip: string, limit: number): Promise<Commit[]> {
    this.kept ??= this.file.read();
    const { key: keptKey, ids: keptIds = [], commits: old = [] } = this.kept ?? {};
    const ids = keptKey === key ? keptIds : await this.list(tip, limit);
    const known = new Map(old.map((commit) => [commit.id, commit]));
    const unknown = ids.filter((id) => !known.has(id));
    const [fresh, passes] = [[] as Commit[], this.rules()];
    try {
      for (const some of batchesOf(unknown, COMMITS_PER_RUN)) {
        for (const { commit, isCut } of await this.describe(some)) {
          known.set(commit.id, commit);
          if (!isCut && commit.paths.every(passes)) fresh.push(commit);
        }
      }
    } finally {
      const commits = [...fresh, ...old].slice(0, LISTS_KEPT * limit);
      this.kept = { key, ids, commits };
      const isNewHead = keptKey !== key && tip === (await this.revisions.head()).commit;
      if (isNewHead || fresh.length > limit * WORTH_SAVING) this.save(this.kept, passes);
    }
    return ids.flatMap((id) => known.get(id) ?? []);
  }

  /** A commit is kept only while none of its files is to be held back. */
  private save(kept: Kept, passes: (path: string) => boolean): void {
    this.kept = { ...kept, commits: kept.commits.filter(({ paths }) => paths.every(passes)) };
    this.file.write(this.kept);
  }

  private rules(passed?: Passed): (path: string) => boolean {
    const gate = new PathGate(this.folders.root, passed);
    return memoize((path: string) => !gate.ruleRefusal(path));
  }

  private async list(tip: string, limit: number): Promise<string[]> {
    const args = ['rev-list', '--parents', ...newest(limit), tip, '--'];
    const rows = (await this.git.run(args, { signal: this.ending.signal })).split('\n').slice(0, -1);
    return childrenFirst(rows.map((row) => row.split(' ')));
  }

  private async describe(ids: readonly string[]): Promise<Described[]> {
    const format = ['-z', '--name-only', '--no-renames', '--date=short', '--format=%x00%H %ad %P %D%n%s'];
    // With no ref to show, the decoration is only ever "grafted".
    const args = [...LOG, ...format, '--decorate-refs=refs/none', '--no-walk=unsorted', '--stdin', '--'];
    const log = await this.git.run(args, { input: `${ids.join('\n')}\n`, signal: this.ending.signal });
    const counts = memoize((path: string) => path !== '' && !refusalByName(path));
    const commitOf = async (record: string): Promise<Described> => {
      const [head = '', ...names] = record.replace('\0\n', '\0').split('\0');
      const isCut = /^.*grafted/.test(head);
      const parent = /^\S+ \S+ ([\da-f]{40,64}) /.exec(head)?.[1];
      return { commit: { ...(await gateSummary(head)), parent, paths: isCut ? [] : names.filter(counts) }, isCut };
    };
    return Promise.all(
      log
        .split(/(?:^|\0)\0(?=[0-9a-f]{40,64} )/)
        .slice(1)
        .map(commitOf),
    );
  }
}
