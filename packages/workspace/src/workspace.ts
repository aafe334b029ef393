import { applyInMemory } from '@germane/changes/internal';
import { type ChangeSpec, Folders, type SkippedFile, type Snapshot, type SourceFile } from '@germane/core';
import { Blobs, Git, requireRepository } from '@germane/git/internal';
import { injectable } from 'inversify';
import type { Observable } from 'rxjs';
import type { Change } from './diff/change.js';
import { GitChanges } from './diff/git-changes.js';
import { readNamed } from './gate/named.js';
import { type Indent, indentOf } from './indent.js';
import { recoverWorkingFolder, resolvedPath } from './root.js';
import { WorkTree, type WorkTreeOptions } from './snapshots/work-tree.js';
import { UnsavedText } from './unsaved-text.js';

/** Reads a workspace's files and changes. Everything that it returns has passed the gate. */
@injectable()
export class Workspace {
  constructor(
    private readonly folders: Folders,
    private readonly files: WorkTree,
    private readonly changes: GitChanges,
    private readonly git: Git,
    private readonly blobs: Blobs,
    private readonly unsaved: UnsavedText,
  ) {}

  workTree(options?: WorkTreeOptions): Promise<Snapshot> {
    recoverWorkingFolder(this.folders.root);
    return this.files.snapshot({
      ...options,
      buffers: new Map([...this.unsaved.byPath(), ...(options?.buffers ?? [])]),
    });
  }

  /**
   * The work tree for a resident host. It is the same object for as long as no file, buffer or commit changes.
   * From the first call on, folders are watched where that is reliable, which makes every snapshot cheaper.
   */
  recentWorkTree({ signal }: Pick<WorkTreeOptions, 'signal'> = {}): Promise<Snapshot> {
    recoverWorkingFolder(this.folders.root);
    return this.files.recent({ signal, buffers: new Map(this.unsaved.byPath()) });
  }

  async change(spec: ChangeSpec, signal?: AbortSignal): Promise<Change> {
    recoverWorkingFolder(this.folders.root);
    if (spec.kind !== 'patch') return this.changes.read(spec, signal);
    const { patchChange } = await import('./diff/patch-change.js');
    return patchChange(spec.patch, this.folders.root, () => this.files.snapshot({ signal }));
  }

  /** As `change`, but a patch that is not yet in the work tree is applied in memory, so `after` is the code that it makes. */
  async appliedChange(spec: ChangeSpec, signal?: AbortSignal): Promise<Change> {
    const change = await this.change(spec, signal);
    if (spec.kind !== 'patch') return change;
    const { files, buffers, without } = await applyInMemory(change.files, change.after);
    const isApplied = buffers.size + without.length === 0;
    return { ...change, files, after: isApplied ? change.after : await this.workTree({ buffers, without, signal }) };
  }

  /** Emits once the folders are watched, and then after each burst of changes. */
  watch(): Observable<void> {
    return this.files.watch();
  }

  /** The path from the root, with `/`. It may start with `../`. A link to a file of the workspace gives that file's path. */
  relativePath(absolute: string): string {
    return resolvedPath(this.folders.root, absolute);
  }

  /** Reads a file that the user names, even one that git ignores or outside the root. The gate and unsaved text still apply. */
  readNamed(absolute: string): Promise<SourceFile | SkippedFile> {
    return readNamed(this.folders.root, absolute, this.unsaved.byPath());
  }

  /** Why a path is left out of snapshots, or nothing if it is not. */
  explain(path: string): Promise<SkippedFile | undefined> {
    return this.files.explain(path);
  }

  /** The paths of the tracked files that a sparse checkout lacks. */
  outsideSparseCheckout(signal?: AbortSignal): Promise<ReadonlySet<string>> {
    return this.files.outsideSparseCheckout(signal);
  }

  indentOf(file: SourceFile): Promise<Indent> {
    return indentOf(this.folders.root, file);
  }

  gitVersion(): Promise<string | undefined> {
    return this.git.version();
  }

  /** Rejects, with the cause and a remedy, unless git can read the root's repository. */
  async checkRepository(): Promise<void> {
    requireRepository(this.folders.root);
    await this.git.run(['rev-parse', '--git-dir']);
  }

  dispose(): Promise<void> {
    return this.blobs.dispose();
  }
}
