import { join } from 'node:path';
import { Folders, Logger, memoize } from '@germane/core';
import { injectable } from 'inversify';
import { GATE_VERSION } from '../gate/content.js';
import { PathGate, refusalByName } from '../gate/path-gate.js';
import { Git } from '../git/git.js';
import { LOG } from '../git/log.js';
import { JsonCache } from '../json-cache.js';
import { type Commit, gateSummary, newest } from './commits.js';

interface Kept {
  readonly tip: string;
  /** Those that lie behind the tip. */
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

/** Lists commits with their files. Git takes a diff for each, and a commit never changes, so they are kept on disk. */
@injectable()
export class CommitLog {
  private readonly file: JsonCache<Kept>;
  private kept?: Kept;

  constructor(
    private readonly folders: Folders,
    private readonly git: Git,
    logger: Logger,
  ) {
    this.file = new JsonCache(join(folders.workspaceCache, 'history'), `1 ${GATE_VERSION}`, logger);
  }

  async behind(tip: string, limit: number, signal?: AbortSignal): Promise<Commit[]> {
    this.kept ??= this.file.read();
    const { kept } = this;
    // A list that ran out may be longer now, if a shallow clone was deepened.
    const isListed = kept?.tip === tip && kept.ids.length === limit;
    const ids = isListed ? kept.ids : await this.list(tip, limit, signal);
    const known = new Map(kept?.commits.map((commit) => [commit.id, commit]));
    const fresh = await this.describe(
      ids.filter((id) => !known.has(id)),
      signal,
    );
    for (const { commit } of fresh) known.set(commit.id, commit);

    const gate = new PathGate(this.folders.root);
    const passes = memoize((path: string) => !gate.ruleRefusal(path));
    // A commit is kept only while none of its files is to be held back.
    const commits = [...fresh.flatMap(({ commit, isCut }) => (isCut ? [] : commit)), ...(kept?.commits ?? [])]
      .filter(({ paths }) => paths.every(passes))
      .slice(0, LISTS_KEPT * limit);
    this.kept = { tip, ids, commits };
    const isSame = kept?.tip === tip && kept.commits[0] === commits[0] && kept.commits.length === commits.length;
    if (!isSame) this.file.write(this.kept);
    return ids
      .flatMap((id) => known.get(id) ?? [])
      .map((commit) => (commit.paths.every(passes) ? commit : { ...commit, paths: commit.paths.filter(passes) }));
  }

  private async list(tip: string, limit: number, signal?: AbortSignal): Promise<string[]> {
    return (await this.git.run(['rev-list', ...newest(limit), tip, '--'], { signal })).split('\n').slice(0, -1);
  }

  /** The paths have yet to pass the user's rules, which may change. */
  private async describe(ids: readonly string[], signal?: AbortSignal): Promise<Described[]> {
    if (ids.length === 0) return [];
    const format = ['-z', '--name-only', '--no-renames', '--date=short', '--format=%x00%H %ad %D%n%s'];
    // With no ref to show, the decoration is only ever "grafted".
    const args = [...LOG, ...format, '--decorate-refs=refs/none', '--no-walk=unsorted', '--stdin', '--'];
    const log = await this.git.run(args, { input: `${ids.join('\n')}\n`, signal });
    const counts = memoize((path: string) => path !== '' && !refusalByName(path));
    const commitOf = async (record: string): Promise<Described> => {
      const [head = '', ...names] = record.replace('\0\n', '\0').split('\0');
      const isCut = /^.*grafted/.test(head);
      return { commit: { ...(await gateSummary(head)), paths: isCut ? [] : names.filter(counts) }, isCut };
    };
    return Promise.all(
      log
        .split(/(?:^|\0)\0(?=[0-9a-f]{40,64} )/)
        .slice(1)
        .map(commitOf),
    );
  }
}
