import { join } from 'node:path';
import { Folders } from '@germane/core';
import {
  Blobs,
  Git,
  hasRepository,
  LINK_MODE,
  platform,
  type RawChange,
  SUBMODULE_MODE,
  shortId,
} from '@germane/git/internal';
import { injectable } from 'inversify';
import { sizeLimit, tooLarge } from '../gate/content.js';
import { Disk } from '../gate/disk.js';
import { LINK, MISSING, type Refusal, SUBMODULE } from '../gate/refusal.js';
import { pathIn } from '../root.js';
import { GatedSnapshot } from './gated-snapshot.js';
import { WorkTree } from './work-tree.js';

interface TreeEntry {
  readonly path: string;
  readonly mode: string;
  readonly hash: string;
  /** The submodule that stores it, if any. */
  readonly submodule?: string;
}

/** A submodule that is checked out, with the commit that its parent records. */
export interface Submodule {
  readonly folder: string;
  readonly commit: string;
}

const NOT_STORED: Refusal = { skipped: 'unreadable', reason: 'cannot be read from this clone' };

/** Takes snapshots of what git stores: commits and the staged tree. */
@injectable()
export class StoredTrees {
  /** Successive reviews usually have the same commit on their old side. */
  private last?: { readonly commit: string; readonly entries: readonly TreeEntry[] };

  constructor(
    private readonly folders: Folders,
    private readonly git: Git,
    private readonly blobs: Blobs,
    private readonly workTree: WorkTree,
  ) {}

  /** Without a commit, the empty tree that comes before the first one. */
  async commit(commit: string | undefined, signal?: AbortSignal): Promise<GatedSnapshot> {
    return this.ofCommit(commit, commit ? await this.ownEntries(commit, signal) : []);
  }

  /** The commit `from`, worked out from a later one and what changed between them, which spares listing it. */
  async before(
    commit: string,
    changes: readonly RawChange[],
    from: string | undefined,
    signal?: AbortSignal,
  ): Promise<GatedSnapshot> {
    const changed = new Set(changes.map(({ path }) => path));
    const kept = (await this.ownEntries(commit, signal)).filter(({ path }) => !changed.has(path));
    const old = changes.flatMap(({ status, oldPath: path, oldMode: mode, oldHash: hash }) =>
      status === 'A' ? [] : { path, mode, hash },
    );
    return this.ofCommit(from, kept.concat(old));
  }

  /** A commit with the files of its checked-out submodules, so that it can be compared with a work tree. */
  async withSubmodules(commit: string | undefined, signal?: AbortSignal): Promise<[GatedSnapshot, Submodule[]]> {
    const disk = new Disk(this.folders.root);
    const entries = commit ? [...(await this.ownEntries(commit, signal))] : [];
    const submodules: Submodule[] = [];
    for (const { path, mode, hash } of entries) {
      if (mode !== SUBMODULE_MODE || !platform.isInside(path) || !disk.isFolder(path)) continue;
      const own = hasRepository(join(disk.root, path)) ? await this.entries(path, hash, signal) : [];
      if (own.length > 0) submodules.push({ folder: path, commit: hash });
      for (const entry of own) entries.push(entry);
    }
    return [await this.ofCommit(commit, entries), submodules];
  }

  /** A path with a merge conflict has the content of stage 2, "ours". */
  async staged(head: string | undefined, signal?: AbortSignal): Promise<GatedSnapshot> {
    const rows = await this.git.fields(['ls-files', '-z', '--stage'], { signal });
    const entries = rows
      .map(columns)
      .filter(([, , , stage]) => stage === '0' || stage === '2')
      .map(([path, mode = '', hash = '']) => ({ path, mode, hash }));
    return this.snapshot('staged', head, entries, 'is not in the staged tree');
  }

  private async ownEntries(commit: string, signal?: AbortSignal): Promise<readonly TreeEntry[]> {
    if (this.last?.commit !== commit) this.last = { commit, entries: await this.entries('', commit, signal) };
    return this.last.entries;
  }

  private async entries(submodule: string, commit: string, signal?: AbortSignal): Promise<TreeEntry[]> {
    const options = { folder: join(this.folders.root, submodule), accept: submodule ? [128] : [], signal };
    const rows = await this.git.fields(['ls-tree', '-r', '-z', commit], options);
    return rows.map((row) => {
      const tab = row.indexOf('\t');
      const hash = row.slice(row.lastIndexOf(' ', tab) + 1, tab);
      return { path: pathIn(submodule, row.slice(tab + 1)), mode: row.slice(0, row.indexOf(' ')), hash, submodule };
    });
  }

  private ofCommit(commit: string | undefined, tree: readonly TreeEntry[]): Promise<GatedSnapshot> {
    return this.snapshot('commit', commit, tree, commit ? `is not in commit ${shortId(commit)}` : MISSING.reason);
  }

  private async snapshot(
    kind: 'commit' | 'staged',
    commit: string | undefined,
    tree: readonly TreeEntry[],
    absence: string,
  ): Promise<GatedSnapshot> {
    const gate = await this.workTree.gate();
    const [entries, submodules] = [new Map<string, string | Refusal>(), new Map<string, string>()];
    for (const { path, mode, hash, submodule } of tree) {
      entries.set(path, mode === LINK_MODE ? LINK : mode === SUBMODULE_MODE ? SUBMODULE : hash);
      if (submodule) submodules.set(path, submodule);
    }
    return new GatedSnapshot(kind, commit, entries, {
      load: (path, hash) => this.load(hash, sizeLimit(path), submodules.get(path)),
      absence: async () => ({ ...MISSING, reason: absence }),
      refusal: (path) => gate.refusal(path),
    });
  }

  private async load(hash: string, limit: number, submodule?: string): Promise<Buffer | Refusal> {
    const answer = await this.blobs.read(hash, limit, submodule);
    return typeof answer === 'number' ? tooLarge(limit) : (answer ?? NOT_STORED);
  }
}

/** Splits a row of `git ls-files --stage` into its path, mode, hash and stage. */
function columns(row: string): [string, ...string[]] {
  const tab = row.indexOf('\t');
  return [row.slice(tab + 1), ...row.slice(0, tab).split(' ')];
}
