import { abortable, Folders, GermaneError } from '@germane/core';
import { injectable } from 'inversify';
import { Blobs } from './blobs.js';
import { Git } from './git.js';
import { GitFiles } from './git-files.js';
import { formatOf, isObjectId, type ObjectFormat } from './object-id.js';

export interface Head {
  /** Absent before the first commit. */
  readonly commit?: string;
  readonly format: ObjectFormat;
}

const MAX_COMMIT_BYTES = 100_000;
const CAT_FILE_TIMEOUT_MS = 1000;

/** Turns the names of revisions into commit ids. Other git commands get only ids, so no name can act as an option. */
@injectable()
export class Revisions {
  private known?: { readonly stamp: string; readonly head: Head };

  constructor(
    private readonly folders: Folders,
    private readonly git: Git,
    private readonly blobs: Blobs,
  ) {}

  async head(signal?: AbortSignal): Promise<Head> {
    const stampNow = (): string | undefined => new GitFiles(this.folders.root).headStamp;
    const stamp = stampNow();
    if (stamp && isObjectId(stamp)) return { commit: stamp, format: formatOf(stamp) };
    if (stamp && stamp === this.known?.stamp) return this.known.head;
    const head = await this.askForHead(signal);
    // HEAD may have moved while git ran.
    if (stamp && stamp === stampNow()) this.known = { stamp, head };
    return head;
  }

  private async askForHead(signal?: AbortSignal): Promise<Head> {
    const args = ['rev-parse', '--show-object-format', '--verify', '--quiet', 'HEAD'];
    const [format, commit] = (await this.git.run(args, { accept: [1], signal })).trim().split('\n');
    return { commit, format: format === 'sha256' ? format : 'sha1' };
  }

  async resolve(name: string, signal?: AbortSignal): Promise<string> {
    const commit = await this.find(name, signal);
    if (commit) return commit;
    const remedy = (await this.isShallow(signal))
      ? 'Check the name, or fetch more of this shallow clone with `git fetch --unshallow`.'
      : 'Name a branch, tag or commit that `git log` accepts, and fetch it first if it is remote.';
    throw new GermaneError('unknown-revision', `The repository has no commit named "${name}".`, remedy);
  }

  async find(name: string, signal?: AbortSignal): Promise<string | undefined> {
    if (!/^[^-^\0][^\0]*$/.test(name)) return undefined;
    const isWholeId = isObjectId(name) && formatOf(name) === (await this.head(signal)).format;
    if (isWholeId && (await this.commitObject(name, signal))) return name;
    // `:/text` searches commit messages, so it would take `^{commit}` for part of the text.
    const args = ['rev-parse', '--verify', '--quiet', name.startsWith(':/') ? name : `${name}^{commit}`];
    return /^[0-9a-f]+(?=\n$)/.exec(await this.git.run(args, { accept: [1, 128], signal }))?.[0];
  }

  /** The first parent that the commit records, even where a shallow clone lacks it. */
  async recordedParent(commit: string, signal?: AbortSignal): Promise<string | undefined> {
    const object =
      (await this.commitObject(commit, signal)) ?? (await this.git.run(['cat-file', 'commit', commit], { signal }));
    return /^tree \w+\nparent (\w+)/.exec(object)?.[1];
  }

  async mergeBase(a: string, b: string, signal?: AbortSignal): Promise<string | undefined> {
    return (await this.git.run(['merge-base', a, b], { accept: [1], signal })).trim() || undefined;
  }

  async isShallow(signal?: AbortSignal): Promise<boolean> {
    return (await this.git.run(['rev-parse', '--is-shallow-repository'], { signal })).trim() === 'true';
  }

  /** Reads a commit through the running `cat-file`. On any failure it gives nothing, and the caller runs git to learn why. */
  private async commitObject(id: string, signal?: AbortSignal): Promise<string | undefined> {
    const answers = Promise.all([id, `${id}^{commit}`].map((name) => this.blobs.read(name, MAX_COMMIT_BYTES)));
    const [object, commit] = await abortable(answers, AbortSignal.timeout(CAT_FILE_TIMEOUT_MS)).catch(() => []);
    signal?.throwIfAborted();
    return typeof object === 'object' && typeof commit === 'object' && object.equals(commit) ? `${object}` : undefined;
  }
}
