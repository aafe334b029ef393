import { posix } from 'node:path';
import { codeOf, Folders, GermaneError, Logger, messageOf, type SkippedFile } from '@germane/core';
import { Blobs, formatOf, type Head, hasRepository, objectId, Revisions } from '@germane/git/internal';
import { injectable } from 'inversify';
import type { Observable } from 'rxjs';
import { passBytes, sizeLimit, sizeRefusal } from '../gate/content.js';
import { Disk } from '../gate/disk.js';
import { PathGate } from '../gate/path-gate.js';
import { isRefusal, MISSING, type Refusal, SPARSE } from '../gate/refusal.js';
import { WatchedScanner } from '../watch/watched-scanner.js';
import { changeTimeCheck } from './change-times.js';
import { GatedSnapshot, type Store } from './gated-snapshot.js';
import { Listing } from './listing.js';
import { type Scan, Scanner } from './scanner.js';
import { sparseWarning } from './sparse-checkout.js';

export interface WorkTreeOptions {
  /** Unsaved text, by path from the root. */
  readonly buffers?: ReadonlyMap<string, string>;
  /** Paths to treat as deleted, unless they have a buffer. */
  readonly without?: readonly string[];
  readonly signal?: AbortSignal;
}

export interface SnapshotWithUntracked {
  readonly snapshot: GatedSnapshot;
  /** The files that git does not track in the root's repository, or in a submodule's. Throws if git failed. */
  untrackedIn(folder: string): string[];
}

type Buffers = ReadonlyMap<string, string>;
type Entries = Map<string, string | Refusal>;

const CHANGED: Refusal = { skipped: 'unreadable', reason: 'changed while it was being read' };
const NO_HEAD: Head = { format: 'sha1' };

/** Takes snapshots of the files on disk. */
@injectable()
export class WorkTree {
  /** For each scan, its snapshot without buffers or deletions. */
  private readonly plain = new WeakMap<Scan, GatedSnapshot>();
  private last?: { readonly snapshot: GatedSnapshot; readonly buffers: Buffers; isUnchanged(scan?: Scan): boolean };

  constructor(
    private readonly folders: Folders,
    private readonly listing: Listing,
    private readonly revisions: Revisions,
    private readonly scanner: Scanner,
    private readonly watchedScanner: WatchedScanner,
    private readonly blobs: Blobs,
    private readonly logger: Logger,
  ) {}

  async snapshot(options: WorkTreeOptions = {}): Promise<GatedSnapshot> {
    return (await this.withUntracked(options)).snapshot;
  }

  async withUntracked(options: WorkTreeOptions): Promise<SnapshotWithUntracked> {
    const head = this.head();
    const scan = this.watchedScanner.isWatching
      ? await this.watchedScanner.scan(() => head)
      : await this.scanner.scan(new PathGate(this.folders.root), head, options.signal);
    const isPlain = !options.buffers?.size && !options.without?.length;
    const known = isPlain ? this.plain.get(scan) : undefined;
    const snapshot =
      known && known.commit === (await head).commit ? known : await this.snapshotOf(scan, await head, options);
    return { snapshot, untrackedIn: (folder) => untrackedIn(scan, folder) };
  }

  /** The same object for as long as the files, the buffers and the commit are. */
  async recent(options: Omit<WorkTreeOptions, 'without'> = {}): Promise<GatedSnapshot> {
    this.watchedScanner.start();
    const { buffers = new Map() } = options;
    const head = await this.head();
    const scan = this.watchedScanner.isWatching ? await this.watchedScanner.scan(async () => head) : undefined;
    const { last } = this;
    if (last && last.snapshot.commit === head.commit && areSame(last.buffers, buffers) && last.isUnchanged(scan))
      return last.snapshot;
    const since = Date.now();
    const snapshot = await (scan ? this.snapshotOf(scan, head, options) : this.snapshot(options));
    const isUnchanged = scan
      ? (now?: Scan): boolean => now === scan
      : changeTimeCheck(this.folders.root, snapshot, since);
    this.last = { snapshot, buffers, isUnchanged };
    return snapshot;
  }

  watch(): Observable<void> {
    return this.watchedScanner.changes(() => this.head());
  }

  /** Where folders are watched, the gate is told which paths have passed already. */
  async gate(): Promise<PathGate> {
    const scanned = this.watchedScanner.isWatching ? this.watchedScanner.scan(() => this.head()) : undefined;
    // A commit can be read whatever is wrong with the work tree.
    const scan = await scanned?.catch(() => undefined);
    return new PathGate(this.folders.root, scan?.entries);
  }

  /** The tracked paths that a sparse checkout lacks. Only a folder outside git can be too large to list. */
  async outsideSparseCheckout(signal?: AbortSignal): Promise<Set<string>> {
    const disk = new Disk(this.folders.root);
    try {
      const { skipWorktree } = await this.listing.list(disk, async () => undefined, signal);
      return new Set(skipWorktree.filter((path) => disk.stat(path) === MISSING));
    } catch (error) {
      if (codeOf(error) === 'limit-exceeded') return new Set();
      throw error;
    }
  }

  async explain(given: string): Promise<SkippedFile | undefined> {
    const path = posix.normalize(given).replace(/(?<=.)\/$/, '');
    const gate = new PathGate(this.folders.root);
    const bytes = (await this.refusal(gate, path)) ?? gate.disk.read(path);
    const passed = isRefusal(bytes) ? bytes : await passBytes(path, bytes);
    return isRefusal(passed) ? { path, ...passed } : undefined;
  }

  private async snapshotOf(
    scan: Scan,
    { commit }: Head,
    { buffers = new Map(), without = [], signal }: WorkTreeOptions,
  ): Promise<GatedSnapshot> {
    signal?.throwIfAborted();
    const gate = new PathGate(this.folders.root);
    const { format } = scan;
    const sparse = scan.skipWorktree.filter((path) => scan.missing.has(path));
    const warnings = sparse.length > 0 ? [...scan.warnings, sparseWarning(sparse, gate.disk)] : scan.warnings;
    const entries = new Map(scan.entries);
    for (const path of without) entries.delete(path);
    const unsaved = await this.admitBuffers(gate, entries, buffers);
    for (const [path, bytes] of unsaved) {
      entries.set(path, sizeRefusal(path, bytes.length) ?? objectId('blob', bytes, format));
    }
    const store: Store = {
      load: async (path, hash) => unsaved.get(path) ?? this.load(gate.disk, path, hash),
      absence: async (path) => {
        if (sparse.includes(path)) return SPARSE;
        return (await this.refusal(gate, path)) ?? { ...MISSING, reason: 'is not in this snapshot' };
      },
    };
    const snapshot = new GatedSnapshot('work-tree', commit, entries, store, warnings, new Set(unsaved.keys()));
    if (buffers.size + without.length === 0) this.plain.set(scan, snapshot);
    return snapshot;
  }

  private async head(): Promise<Head> {
    if (!hasRepository(this.folders.root)) return NO_HEAD;
    try {
      return await this.revisions.head();
    } catch (error) {
      this.logger.debug(`HEAD is unknown: ${messageOf(error)}`);
      return NO_HEAD;
    }
  }

  /** A buffer is included if its file is, or would be once it is saved. */
  private async admitBuffers(gate: PathGate, entries: Entries, buffers: Buffers): Promise<Map<string, Buffer>> {
    const admitted = new Map<string, Buffer>();
    for (const [path, text] of buffers) {
      const entry = entries.get(path) ?? (await this.refusal(gate, path));
      if (!isRefusal(entry) || entry === MISSING) admitted.set(path, Buffer.from(text));
    }
    return admitted;
  }

  /** Callers cache by the hash, so the bytes must match it. If the file has changed since, git may still have them. */
  private async load(disk: Disk, path: string, hash: string): Promise<Buffer | Refusal> {
    const bytes = disk.read(path);
    if (!isRefusal(bytes) && objectId('blob', bytes, formatOf(hash)) === hash) return bytes;
    const stored = hasRepository(disk.root) ? await this.blobs.read(hash, sizeLimit(path)) : undefined;
    return typeof stored === 'object' ? stored : isRefusal(bytes) ? bytes : CHANGED;
  }

  private async refusal(gate: PathGate, path: string): Promise<Refusal | undefined> {
    const stats = gate.refusal(path) ?? gate.disk.stat(path);
    if (isRefusal(stats) && stats !== MISSING) return stats;
    return (await this.listing.refusal(gate.disk, path)) ?? (stats === MISSING ? MISSING : undefined);
  }
}

function untrackedIn({ untracked, entries, warnings }: Scan, folder: string): string[] {
  const paths = untracked.get(folder);
  if (!paths && warnings.length > 0)
    throw new GermaneError('git-failed', warnings.join(' '), 'Run `git status` in the root, and mend what it reports.');
  return (paths ?? []).filter((path) => entries.has(path));
}

function areSame(a: Buffers, b: Buffers): boolean {
  return a.size === b.size && [...a].every(([path, text]) => b.get(path) === text);
}
