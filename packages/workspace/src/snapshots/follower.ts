import { join } from 'node:path';
import { Folders, folderOf, groupBy, Logger, messageOf } from '@germane/core';
import { injectable } from 'inversify';
import type { Disk } from '../gate/disk.js';
import { IgnoreRules } from '../gate/ignore-rules.js';
import { PathGate } from '../gate/path-gate.js';
import { FOLDER, MISSING } from '../gate/refusal.js';
import { GitFiles } from '../git/git-files.js';
import type { Head } from '../git/revisions.js';
import { platform } from '../platform.js';
import { foldersAbove } from '../root.js';
import { FolderWatch } from './folder-watch.js';
import { type Scan, Scanner } from './scanner.js';
import { areSettled } from './stillness.js';

/** What a change calls for: to read one file, to list all files, or to find all folders first. */
type Need = 'nothing' | 'read' | 'list' | 'watch';

/** Of what lies outside the watched folders, by what a change to it calls for. */
type Stamps = Readonly<Record<'list' | 'watch', string>>;

interface Followed {
  readonly scan: Scan;
  /** Those that hold listed files. */
  readonly folders: ReadonlySet<string>;
  /** From before the scan. */
  readonly stamps: Stamps;
  /** Git failed, or a folder may have changed after the scan read it and before it was watched. */
  readonly isDoubtful: boolean;
  /** The listed paths that were written, even with the same content, since the last whole scan. */
  readonly touched: Set<string>;
}

const RULE_FILE = /(?:^|\/)\.(?:git|gitignore|germaneignore)$/;
const NEVER_LISTED = /(?:^|\/)(?:\.git|node_modules)$/;
/** More than this are hashed by a whole scan, which takes turns with other work. */
const MAX_READS = 50;

/**
 * Keeps a scan current by watching the folders, so that a resident host looks only at what has changed. It does not hear
 * of writes through a memory map or a hard link from elsewhere, nor of a change to git's global ignore file.
 */
@injectable()
export class Follower {
  private watch?: FolderWatch;
  private hasStarted = false;
  private last?: Followed;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly folders: Folders,
    private readonly scanner: Scanner,
    private readonly logger: Logger,
  ) {}

  get isFollowing(): boolean {
    return this.watch !== undefined;
  }

  /**
   * As of the last scan. While this is the same object, git's index is too, and no other tracked file has changed in any
   * way. There is none with submodules, whose commits change unheard.
   */
  get touched(): ReadonlySet<string> | undefined {
    return this.last?.scan.untracked.size === 1 && !this.last.isDoubtful ? this.last.touched : undefined;
  }

  /** It does nothing where changes cannot be heard at once, or after a stop. */
  start(): void {
    if (!this.hasStarted && platform.reportsChangesAtOnce) this.watch = new FolderWatch(this.folders.root);
    this.hasStarted = true;
  }

  stop(): void {
    this.watch?.close();
    [this.watch, this.last] = [undefined, undefined];
  }

  /** The same object for as long as nothing changes. Callers share the work, so none of them can cancel it. */
  scan(head: () => Promise<Head>): Promise<Scan> {
    const scan = this.turn.then(() => this.refresh(head));
    this.turn = Promise.allSettled([scan]);
    return scan;
  }

  private async refresh(head: () => Promise<Head>): Promise<Scan> {
    const changed = await this.watch?.changes();
    const { last } = this;
    // If this fails, the changes are lost with it.
    this.last = undefined;
    const gate = new PathGate(this.folders.root);
    const rules = new IgnoreRules(gate.disk, '.gitignore');
    const stamps = stampsOf(this.folders.root, last?.scan);
    const needs = last && changed && groupBy(changed, (path) => this.needOf(path, last, gate.disk, rules));
    if (!last || !needs || needs.has('watch') || stamps.watch !== last.stamps.watch) {
      this.watch?.close();
      await this.whileWatching((watch) => watch.cover((folder) => mayHoldFiles(folder, rules)));
      return this.scanAll(stamps, head);
    }
    const stale = needs.get('read') ?? [];
    if (last.isDoubtful || needs.has('list') || stamps.list !== last.stamps.list || stale.length > MAX_READS)
      return this.scanAll(stamps, head);
    for (const path of stale) last.touched.add(path);
    this.last = { ...last, scan: this.scanner.rescan(last.scan, gate, stale) };
    return this.last.scan;
  }

  private needOf(path: string, { scan, folders }: Followed, disk: Disk, rules: IgnoreRules): Need {
    if (RULE_FILE.test(path) || folders.has(path) || this.watch?.has(path)) return 'watch';
    const found = disk.stat(path);
    const isListed = scan.entries.has(path) || scan.missing.has(path);
    if (found === FOLDER) return isListed || mayHoldFiles(path, rules) ? 'watch' : 'nothing';
    if (isListed) return 'read';
    return found === MISSING || rules.refusal(path) ? 'nothing' : 'list';
  }

  /** Git may track files in ignored folders, so those are watched once the scan has named them. */
  private async scanAll(stamps: Stamps, head: () => Promise<Head>): Promise<Scan> {
    const since = Date.now();
    const scan = await this.scanner.scan(new PathGate(this.folders.root), head());
    const parents = new Set([...scan.entries.keys(), ...scan.missing].map(folderOf));
    const folders = new Set([...parents].flatMap((folder) => [folder, ...foldersAbove(folder)]));
    const late = await this.whileWatching((watch) => new Set([...folders].filter((folder) => watch.add(folder))));
    if (!late) return scan;
    const unheard = [...late, ...[...scan.entries.keys()].filter((path) => late.has(folderOf(path)))];
    const isDoubtful = !areSettled(this.folders.root, unheard, since) || scan.warnings.length > 0;
    this.last = { scan, folders, stamps, isDoubtful, touched: new Set() };
    return scan;
  }

  /** Where the folders cannot be watched, every scan from then on is a whole one. */
  private async whileWatching<T>(work: (watch: FolderWatch) => T | Promise<T>): Promise<T | undefined> {
    const { watch } = this;
    try {
      return watch && (await work(watch));
    } catch (error) {
      this.logger.debug(`Every request will check every file, since ${messageOf(error)}.`);
      this.stop();
      return undefined;
    } finally {
      if (!this.watch) watch?.close();
    }
  }
}

function mayHoldFiles(folder: string, rules: IgnoreRules): boolean {
  return !NEVER_LISTED.test(folder) && !rules.refusal(`${folder}/`);
}

/** Covers the root and every repository below it that the scan met. */
function stampsOf(root: string, scan?: Scan): Stamps {
  const folders = [...new Set(['', ...(scan?.untracked.keys() ?? [])])].sort();
  const repositories = folders.map((folder) => new GitFiles(join(root, folder)));
  return {
    list: repositories.map(({ indexStamp }) => indexStamp).join(),
    watch: repositories.map(({ setupStamp }) => setupStamp).join(),
  };
}
