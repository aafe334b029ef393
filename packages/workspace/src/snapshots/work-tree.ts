import { posix } from 'node:path';
import { Folders, Logger, messageOf, type SkippedFile } from '@germane/core';
import { injectable } from 'inversify';
import { passBytes, sizeLimit, sizeRefusal } from '../gate/content.js';
import type { Disk } from '../gate/disk.js';
import { PathGate } from '../gate/path-gate.js';
import { isRefusal, MISSING, type Refusal } from '../gate/refusal.js';
import { Blobs } from '../git/blobs.js';
import { formatOf, objectId } from '../git/object-id.js';
import { type Head, Revisions } from '../git/revisions.js';
import { hasRepository } from '../root.js';
import { Follower } from './follower.js';
import { GatedSnapshot, type Store } from './gated-snapshot.js';
import { GitFiles } from './git-files.js';
import { Listing } from './listing.js';
import { type Scan, Scanner } from './scanner.js';
import { stillnessOf } from './stillness.js';

export interface WorkTreeOptions {
  /** Unsaved text, by path from the root. */
  readonly buffers?: ReadonlyMap<string, string>;
  /** Paths to treat as deleted, unless they have a buffer. */
  readonly without?: readonly string[];
  readonly signal?: AbortSignal;
}

type Buffers = ReadonlyMap<string, string>;
type Entries = Map<string, string | Refusal>;

const CHANGED: Refusal = { skipped: 'unreadable', reason: 'changed while it was being read' };
const NO_HEAD: Head = { format: 'sha1' };

/** Takes snapshots of the files on disk. */
@injectable()
export class WorkTree {
  private known?: { readonly stamp: string; readonly head: Head };
  private last?: { readonly snapshot: GatedSnapshot; readonly buffers: Buffers; isStill(scan?: Scan): boolean };

  constructor(
    private readonly folders: Folders,
    private readonly listing: Listing,
    private readonly revisions: Revisions,
    private readonly scanner: Scanner,
    private readonly follower: Follower,
    private readonly blobs: Blobs,
    private readonly logger: Logger,
  ) {}

  async snapshot(options: WorkTreeOptions = {}): Promise<GatedSnapshot> {
    const head = this.head();
    const scan = this.follower.isFollowing
      ? await this.follower.scan(() => head)
      : await this.scanner.scan(new PathGate(this.folders.root), head, options.signal);
    return this.snapshotOf(scan, await head, options);
  }

  /** The same object for as long as the files, the buffers and the commit are. */
  async recent(options: Omit<WorkTreeOptions, 'without'> = {}): Promise<GatedSnapshot> {
    this.follower.start();
    const { buffers = new Map() } = options;
    const head = await this.head();
    const scan = this.follower.isFollowing ? await this.follower.scan(async () => head) : undefined;
    const { last } = this;
    if (last && last.snapshot.commit === head.commit && areSame(last.buffers, buffers) && last.isStill(scan))
      return last.snapshot;
    const since = Date.now();
    const snapshot = await (scan ? this.snapshotOf(scan, head, options) : this.snapshot(options));
    const isStill = scan ? (now?: Scan): boolean => now === scan : stillnessOf(this.folders.root, snapshot, since);
    this.last = { snapshot, buffers, isStill };
    return snapshot;
  }

  async explain(given: string): Promise<SkippedFile | undefined> {
    const path = posix.normalize(given).replace(/(?<=.)\/$/, '');
    const gate = new PathGate(this.folders.root);
    const bytes = (await this.refusal(gate, path)) ?? gate.disk.read(path);
    const passed = isRefusal(bytes) ? bytes : await passBytes(path, bytes);
    return isRefusal(passed) ? { path, ...passed } : undefined;
  }

  private async snapshotOf(
    { entries: scanned, format, warnings }: Scan,
    { commit }: Head,
    { buffers = new Map(), without = [], signal }: WorkTreeOptions,
  ): Promise<GatedSnapshot> {
    signal?.throwIfAborted();
    const gate = new PathGate(this.folders.root);
    const entries = new Map(scanned);
    for (const path of without) entries.delete(path);
    const unsaved = await this.admitBuffers(gate, entries, buffers);
    for (const [path, bytes] of unsaved) {
      entries.set(path, sizeRefusal(path, bytes.length) ?? objectId('blob', bytes, format));
    }
    const store: Store = {
      load: async (path, hash) => unsaved.get(path) ?? this.load(gate.disk, path, hash),
      absence: async (path) => (await this.refusal(gate, path)) ?? { ...MISSING, reason: 'is not in this snapshot' },
    };
    return new GatedSnapshot('work-tree', commit, entries, store, warnings, new Set(unsaved.keys()));
  }

  private async head(): Promise<Head> {
    if (!hasRepository(this.folders.root)) return NO_HEAD;
    const stamp = new GitFiles(this.folders.root).headStamp;
    if (stamp && stamp === this.known?.stamp) return this.known.head;
    try {
      const head = await this.revisions.head();
      // HEAD may have moved while git ran.
      if (stamp && stamp === new GitFiles(this.folders.root).headStamp) this.known = { stamp, head };
      return head;
    } catch (error) {
      this.logger.debug(`HEAD is unknown: ${messageOf(error)}`);
      return NO_HEAD;
    }
  }

  /** A buffer counts where its file does, or would once it is saved. */
  private async admitBuffers(gate: PathGate, entries: Entries, buffers: Buffers): Promise<Map<string, Buffer>> {
    const admitted = new Map<string, Buffer>();
    for (const [path, text] of buffers) {
      const entry = entries.get(path) ?? (await this.refusal(gate, path));
      if (!isRefusal(entry) || entry === MISSING) admitted.set(path, Buffer.from(text));
    }
    return admitted;
  }

  /** Callers store what they derive under the hash, so no other bytes will do. Git may still have the right ones. */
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

function areSame(a: Buffers, b: Buffers): boolean {
  return a.size === b.size && [...a].every(([path, text]) => b.get(path) === text);
}
