import { abortable, Folders, GermaneError, type LineRange, type Snapshot } from '@germane/core';
import { injectable } from 'inversify';
import { parseRaw, RAW } from '../diff/raw-diff.js';
import { sizeLimit } from '../gate/content.js';
import { PathGate } from '../gate/path-gate.js';
import type { BlobAnswer } from '../git/blob-reader.js';
import { Blobs } from '../git/blobs.js';
import { Git } from '../git/git.js';
import { isObjectId } from '../git/object-id.js';
import { Revisions } from '../git/revisions.js';
import { CommitLog } from './commit-log.js';
import type { Commit, CommitSummary } from './commits.js';
import { type Counterpart, Passage } from './passage.js';

/** How many commits count as recent. Edits and reviews share one list of this length. */
export const HISTORY_DEPTH = 1000;
/** Git reads this many old versions ahead, which spares waiting for each. */
const READ_AHEAD = 8;
/** Each costs a diff between branches. Lines that a merge itself wrote would cost one for every commit. */
const MAX_DETOURS = 20;
const NOTHING = Buffer.alloc(0);

/** A commit that changed a file, with the file as it was before. */
interface Revision {
  readonly commit: Commit;
  /** In that commit. */
  readonly path: string;
  readonly before?: Buffer;
}

/** Past commits, newest first and without merges. */
@injectable()
export class History {
  constructor(
    private readonly folders: Folders,
    private readonly git: Git,
    private readonly blobs: Blobs,
    private readonly revisions: Revisions,
    private readonly log: CommitLog,
  ) {}

  /** The files of `beside`, a snapshot of the same request, need not pass the gate again. */
  async recent(commit: string, limit: number, signal?: AbortSignal, beside?: Snapshot): Promise<Commit[]> {
    const tip = isObjectId(commit) ? commit : await this.revisions.resolve(commit, signal);
    return this.log.behind(tip, limit, signal, beside?.files);
  }

  /**
   * The last commits that touched a file or some of its lines, numbered as in `tip`, which is a commit's id. Renames are
   * followed. `git log -L` would compare the trees of every commit anew, where the log knows which ones hold the file.
   */
  async lastCommits(
    tip: string,
    path: string,
    range: LineRange | undefined,
    limit: number,
    signal?: AbortSignal,
  ): Promise<CommitSummary[]> {
    if (!isObjectId(tip) || limit < 1 || new PathGate(this.folders.root).refusal(path)) return [];
    const revisions = this.revisionsOf(path, await this.log.beforeRules(tip, HISTORY_DEPTH, signal), signal);
    const found: CommitSummary[] = [];
    for await (const { commit } of range ? this.touching(tip, path, range, revisions, signal) : revisions)
      if (found.push({ id: commit.id, date: commit.date, subject: commit.subject }) >= limit) break;
    return found;
  }

  /** Starts on what `lastCommits` needs first, so that git works while the caller does. */
  prepare(tip: string): void {
    if (isObjectId(tip)) void Promise.allSettled([this.log.beforeRules(tip, HISTORY_DEPTH)]);
  }

  private async *touching(
    tip: string,
    path: string,
    range: LineRange,
    revisions: AsyncIterable<Revision>,
    signal?: AbortSignal,
  ): AsyncGenerator<Revision> {
    const latest = await this.version(tip, path, signal);
    let passage = latest && Passage.at(latest, range);
    if (!passage) return;
    let detours = 0;
    for await (const revision of revisions) {
      const { commit, before } = revision;
      const untouched: Passage | undefined = before && passage.foundIn(before);
      if (untouched) {
        passage = untouched;
        continue;
      }
      const after = (await this.version(commit.id, revision.path, signal)) ?? NOTHING;
      if (detours >= MAX_DETOURS && !passage.isPlainlyIn(after)) continue;
      const left: Counterpart = passage.counterpartIn(after);
      const earlier: Counterpart | undefined = left.passage?.counterpartIn(before ?? NOTHING);
      if (earlier?.isSame === false) yield revision;
      // Lines that the commit did not leave as they are now were changed on another branch, whose commit is still to come.
      if (!left.isSame) detours++;
      else if (earlier?.passage) passage = earlier.passage;
      else return;
    }
  }

  /** It ends at a version that is too large to read. */
  private async *revisionsOf(path: string, commits: readonly Commit[], signal?: AbortSignal): AsyncGenerator<Revision> {
    const own = commits.filter(({ paths }) => paths.includes(path));
    const answers: Promise<BlobAnswer>[] = [];
    for (const [i, commit] of own.entries()) {
      // A missing object may end git, so nothing is asked for ahead until one has been found.
      for (const { parent } of own.slice(i + answers.length, i === 0 ? 1 : i + READ_AHEAD))
        answers.push(this.read(parent, path));
      const before = await abortable(answers.shift() as Promise<BlobAnswer>, signal);
      if (typeof before === 'number') return;
      const oldPath = before ? undefined : await this.originOf(commit, path, signal);
      if (oldPath === undefined) {
        yield { commit, path, before };
        continue;
      }
      yield { commit, path, before: await this.version(commit.parent, oldPath, signal) };
      yield* this.revisionsOf(oldPath, commits.slice(commits.indexOf(commit) + 1), signal);
      return;
    }
  }

  /** For a file that cannot be read as it was before a commit: its old path, or nothing if that commit made it. */
  private async originOf({ id, parent }: Commit, path: string, signal?: AbortSignal): Promise<string | undefined> {
    if (!parent) return undefined;
    const args = ['diff-tree', '-r', '--diff-filter=AR', ...RAW, parent, id, '--'];
    const change = parseRaw(await this.git.fields(args, { signal })).find((each) => each.path === path);
    if (change) return change.status === 'R' ? change.oldPath : undefined;
    const remedy = 'In a partial clone, run `git log -p` on the file once, so that git fetches them.';
    throw new GermaneError('git-failed', 'This clone lacks the old versions of the file.', remedy);
  }

  private async version(commit: string | undefined, path: string, signal?: AbortSignal): Promise<Buffer | undefined> {
    const answer = await abortable(this.read(commit, path), signal);
    return typeof answer === 'object' ? answer : undefined;
  }

  /** Only where lines lie is taken from these bytes, so they need not pass the gate. */
  private async read(commit: string | undefined, path: string): Promise<BlobAnswer> {
    if (!commit) return undefined;
    const name = `${commit}:${path}`;
    if (!/[\r\n]/.test(path)) return this.blobs.read(name, sizeLimit(path));
    // The running git takes one name from each line.
    const id = await this.git.run(['rev-parse', '--verify', '--quiet', name], { accept: [1] }).catch(() => '');
    return id ? this.blobs.read(id.trim(), sizeLimit(path)) : undefined;
  }
}
