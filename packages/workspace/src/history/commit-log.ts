import { join } from 'node:path';
import { abortable, batchesOf, Folders, Logger, memoize } from '@germane/core';
import { type Commit, describeCommits, Git, GitFiles, listCommits, Revisions } from '@germane/git/internal';
import { injectable } from 'inversify';
import { GATE_VERSION } from '../gate/content.js';
import { type Passed, PathGate, refusalByName } from '../gate/path-gate.js';
import { JsonCache } from '../json-cache.js';
import { maskText } from '../secrets/mask.js';

interface Cached {
  /** The tip, limit and clone depth for which `ids` was listed. */
  readonly key: string;
  readonly ids: readonly string[];
  readonly commits: readonly Commit[];
}

/** The cache holds this many times `limit` commits, since reviews of neighbouring commits need mostly the same ones. */
const LISTS_CACHED = 2;
/** Commits are read in batches, so a command that ends early still caches some for the next. */
const COMMITS_PER_RUN = 250;
/** The cache is saved once this share of a list is new, since fewer commits are quicker to read again. */
const WORTH_SAVING = 1 / 50;

/** Lists commits with their files. Each costs git a diff and never changes, so they are cached on disk. */
@injectable()
export class CommitLog {
  private readonly file: JsonCache<Cached>;
  private readonly disposal = new AbortController();
  private cached?: Cached;
  private last?: { readonly key: string; readonly commits: Promise<Commit[]> };

  constructor(
    private readonly folders: Folders,
    private readonly git: Git,
    private readonly revisions: Revisions,
    logger: Logger,
  ) {
    this.file = new JsonCache(join(folders.workspaceCache, 'history'), `3 ${GATE_VERSION}`, logger);
  }

  async recent(tip: string, limit: number, signal?: AbortSignal, passed?: Passed): Promise<Commit[]> {
    const commits = await this.unfiltered(tip, limit, signal);
    const passes = this.rules(passed);
    if (this.cached?.commits.some(({ paths }) => !paths.every(passes))) this.save(this.cached, passes);
    return commits.map((commit) =>
      commit.paths.every(passes) ? commit : { ...commit, paths: commit.paths.filter(passes) },
    );
  }

  /** As `recent`, but with the paths that `.germaneignore` lists. Callers share the work, so none of them cancels it. */
  unfiltered(tip: string, limit: number, signal?: AbortSignal): Promise<Commit[]> {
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
    this.disposal.abort();
    await Promise.allSettled([this.last?.commits]);
  }

  private async read(key: string, tip: string, limit: number): Promise<Commit[]> {
    this.cached ??= this.file.read();
    const { key: cachedKey, ids: cachedIds = [], commits: old = [] } = this.cached ?? {};
    const ids = cachedKey === key ? cachedIds : await listCommits(this.git, tip, limit, this.disposal.signal);
    const known = new Map(old.map((commit) => [commit.id, commit]));
    const unknown = ids.filter((id) => !known.has(id));
    const [fresh, passes] = [[] as Commit[], this.rules()];
    const passesByName = memoize((path: string) => !refusalByName(path));
    try {
      for (const some of batchesOf(unknown, COMMITS_PER_RUN)) {
        for (const { commit: raw, isCut } of await describeCommits(this.git, some, this.disposal.signal)) {
          const commit = { ...raw, subject: await gateSubject(raw.subject), paths: raw.paths.filter(passesByName) };
          known.set(commit.id, commit);
          if (!isCut && commit.paths.every(passes)) fresh.push(commit);
        }
      }
    } finally {
      const commits = [...fresh, ...old].slice(0, LISTS_CACHED * limit);
      this.cached = { key, ids, commits };
      const isNewHead = cachedKey !== key && tip === (await this.revisions.head()).commit;
      if (isNewHead || fresh.length > limit * WORTH_SAVING) this.save(this.cached, passes);
    }
    return ids.flatMap((id) => known.get(id) ?? []);
  }

  /** A commit that names an ignored path is not cached, so that the name is never stored. */
  private save(cached: Cached, passes: (path: string) => boolean): void {
    this.cached = { ...cached, commits: cached.commits.filter(({ paths }) => paths.every(passes)) };
    this.file.write(this.cached);
  }

  private rules(passed?: Passed): (path: string) => boolean {
    const gate = new PathGate(this.folders.root, passed);
    return memoize((path: string) => !gate.ruleRefusal(path));
  }
}

const MAX_SUBJECT = 200;

/** Masks before it cuts, as half of a secret is no longer recognized. */
async function gateSubject(subject: string): Promise<string> {
  const { text } = await maskText(subject);
  return text.length > MAX_SUBJECT ? `${[...text].slice(0, MAX_SUBJECT).join('')}…` : text;
}
