import { join } from 'node:path';
import type { ChangedPath } from '@germane/changes/internal';
import { compareText, Folders, GermaneError } from '@germane/core';
import {
  type ChangeRange,
  changeRangeOf,
  commitMessages,
  Git,
  type GitChangeSpec,
  objectId,
  parseRaw,
  RAW,
  Revisions,
  requireRepository,
} from '@germane/git/internal';
import { injectable } from 'inversify';
import { checkChangedFiles } from '../limits.js';
import { pathIn } from '../root.js';
import type { GatedSnapshot } from '../snapshots/gated-snapshot.js';
import { StoredTrees } from '../snapshots/stored-trees.js';
import { type SnapshotWithUntracked, WorkTree } from '../snapshots/work-tree.js';
import { UnsavedText } from '../unsaved-text.js';
import { type Change, gateMessages } from './change.js';
import { changedPathOf, withoutTouched } from './changed-paths.js';
import { CleanFilters } from './clean-filters.js';
import { compareFiles } from './compare.js';
import { IndexDiff } from './index-diff.js';

interface Comparison {
  readonly before: GatedSnapshot;
  readonly after: GatedSnapshot;
  readonly paths: readonly ChangedPath[];
  readonly warnings: readonly string[];
}

const MAX_MESSAGES = 20;

/** Reads changes from the repository. */
@injectable()
export class GitChanges {
  constructor(
    private readonly folders: Folders,
    private readonly git: Git,
    private readonly revisions: Revisions,
    private readonly workTree: WorkTree,
    private readonly stored: StoredTrees,
    private readonly indexDiff: IndexDiff,
    private readonly filters: CleanFilters,
    private readonly unsaved: UnsavedText,
  ) {}

  async read(spec: GitChangeSpec, signal?: AbortSignal): Promise<Change> {
    requireRepository(this.folders.root);
    const head = await this.revisions.head(signal);
    const { description, from, to, commits, warning } = await changeRangeOf(spec, head, this.revisions, signal);
    const base = from ?? objectId('tree', new Uint8Array(), head.format);
    const [{ before, after, paths, warnings }, message] = await Promise.all([
      to === 'work-tree'
        ? this.againstWorkTree(from, base, signal)
        : this.betweenStoredTrees(from, base, to, head.commit, signal),
      commits && commitMessages(this.git, commits, MAX_MESSAGES, signal).then(gateMessages),
    ]);
    checkChangedFiles(paths.length);
    const sorted = paths.toSorted((a, b) => compareText(a.path, b.path));
    const { files, warnings: guessed } = await compareFiles(sorted, { before, after }, this.git, signal);
    if (files.length === 0) throw noChanges(spec, description, warnings);
    return {
      description,
      message,
      files,
      before,
      after,
      warnings: [...(warning ? [warning] : []), ...warnings, ...guessed],
    };
  }

  /** `base` is `from`, or else the empty tree. */
  private async betweenStoredTrees(
    from: string | undefined,
    base: string,
    to: Exclude<ChangeRange['to'], 'work-tree'>,
    head?: string,
    signal?: AbortSignal,
  ): Promise<Comparison> {
    const args =
      to === 'staged'
        ? ['diff-index', '--cached', '--ita-invisible-in-index', ...RAW, base]
        : ['diff-tree', '-r', ...RAW, base, to.commit];
    const [after, fields] = await Promise.all([
      to === 'staged' ? this.stored.staged(head, signal) : this.stored.commit(to.commit, signal),
      this.git.fields([...args, '--'], { signal }),
    ]);
    const changes = parseRaw(fields);
    const before = await (to === 'staged'
      ? this.stored.commit(from, signal)
      : this.stored.before(to.commit, changes, from, signal));
    return { before, after, paths: changes.map(changedPathOf), warnings: [] };
  }

  private async againstWorkTree(from: string | undefined, base: string, signal?: AbortSignal): Promise<Comparison> {
    const workTree = this.workTree.withUntracked({ signal, buffers: new Map(this.unsaved.byPath()) });
    const [{ snapshot: after }, [before, submodules], own] = await Promise.all([
      workTree,
      this.stored.withSubmodules(from, signal),
      this.changedIn('', base, workTree, signal),
    ]);
    const parts = [own];
    for (const { folder, commit } of submodules) parts.push(await this.changedIn(folder, commit, workTree, signal));
    const onDisk = parts.flatMap(({ paths }) => paths);
    // Git sees only the disk, where a file with unsaved text may be as it was.
    const onlyUnsaved = [...(after.unsaved ?? [])]
      .filter((path) => before.files.has(path) && !onDisk.some((changed) => changed.path === path))
      .map((path): ChangedPath => ({ path, change: 'modified' }));
    return {
      before,
      after,
      paths: [...onDisk, ...onlyUnsaved],
      warnings: parts.flatMap(({ warnings }) => warnings),
    };
  }

  /** What differs from a commit in one repository: the root's, or a submodule's. */
  private async changedIn(
    submodule: string,
    base: string,
    workTree: Promise<SnapshotWithUntracked>,
    signal?: AbortSignal,
  ): Promise<Pick<Comparison, 'paths' | 'warnings'>> {
    const folder = join(this.folders.root, submodule);
    const options = { folder, config: await this.git.withoutFilters(folder, signal), signal };
    const [{ snapshot, untrackedIn }, changes] = await Promise.all([
      workTree,
      this.indexDiff.against(base, workTree, options),
    ]);
    const { files, skipped } = snapshot;
    const fromRoot = (path: string): string => pathIn(submodule, path);
    const differing = await withoutTouched(changes, (path) => files.get(fromRoot(path)), this.git, options);
    const { kept, warnings } = await this.filters.sortOut(differing, submodule, options);
    const tracked = kept.map((change) => {
      const [path, oldPath] = [fromRoot(change.path), fromRoot(change.oldPath)];
      // For a file that the gate turns away, the gate's reason comes first.
      return changedPathOf({ ...change, path, oldPath, withheld: files.has(path) ? change.withheld : undefined });
    });
    const paths = new Map(tracked.map((change) => [change.path, change]));
    const ignored = new Set(skipped.filter((file) => file.skipped === 'ignored').map(({ path }) => path));
    for (const path of untrackedIn(submodule)) {
      // After `git rm --cached` a file is both deleted and untracked.
      if (!ignored.has(path)) paths.set(path, { path, change: paths.has(path) ? 'modified' : 'added' });
    }
    return { paths: [...paths.values()], warnings };
  }
}

function noChanges({ kind }: GitChangeSpec, description: string, warnings: readonly string[]): GermaneError {
  const message = description.startsWith('commit ')
    ? `There are no changes in ${description}.`
    : `There are no ${description}.`;
  const remedy =
    kind === 'staged' ? 'Stage some with `git add`.' : 'Name a commit, a range or a base branch that has some.';
  return new GermaneError('empty-diff', [message, ...warnings].join(' '), remedy);
}
