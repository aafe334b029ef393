import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Folders, folderOf, groupBy, Logger, messageOf } from '@germane/core';
import { GitFiles, type Head, platform } from '@germane/git/internal';
import { injectable } from 'inversify';
import {
  audit,
  catchError,
  defer,
  distinctUntilChanged,
  filter,
  interval,
  map,
  merge,
  type Observable,
  Subject,
  startWith,
  switchMap,
} from 'rxjs';
import type { Disk } from '../gate/disk.js';
import { IgnoreRules } from '../gate/ignore-rules.js';
import { PathGate } from '../gate/path-gate.js';
import { FOLDER, MISSING } from '../gate/refusal.js';
import { foldersAbove } from '../root.js';
import { areSettled } from '../snapshots/change-times.js';
import { type Scan, Scanner } from '../snapshots/scanner.js';
import { fileEvents, SETTLE_MS } from './file-events.js';
import { FolderWatcher } from './folder-watcher.js';

/** The work that a change needs: none, to read one file, to list all files, or to watch all folders anew and then list. */
type Need = 'nothing' | 'read' | 'list' | 'watch';

/** The state of git's own files, which are not watched, grouped by the work that a change to them needs. */
type Stamps = Readonly<Record<'list' | 'watch', string>>;

interface LastScan {
  readonly scan: Scan;
  /** The folders that hold listed files. */
  readonly folders: ReadonlySet<string>;
  /** Taken before the scan began. */
  readonly stamps: Stamps;
  /** Git failed, or a folder may have changed after the scan read it and before it was watched. */
  readonly mayBeStale: boolean;
  /** The listed paths that were written, even with the same content, since the last whole scan. */
  readonly touched: Set<string>;
}

const RULE_FILE = /(?:^|\/)\.(?:git|gitignore|germaneignore)$/;
const NEVER_LISTED = /(?:^|\/)(?:\.git|node_modules)$/;
/** More changed files than this get a whole scan, which does not block the event loop. */
const MAX_READS = 50;
const ROOT_CHECK_MS = 1000;

/**
 * Keeps a scan current by watching the folders, so that a resident host looks only at what has changed. It misses
 * writes through a memory map or a hard link from elsewhere, and changes to git's global ignore file.
 */
@injectable()
export class WatchedScanner {
  private watcher?: FolderWatcher;
  /** Fails if the folders queue out not to be watchable. */
  private readonly events = new Subject<void>();
  private hasStarted = false;
  private last?: LastScan;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly folders: Folders,
    private readonly scanner: Scanner,
    private readonly logger: Logger,
  ) {}

  get isWatching(): boolean {
    return this.watcher !== undefined;
  }

  /**
   * The listed files that were written since the last whole scan. While this is the same object, git's index and every
   * other tracked file are unchanged. Undefined with submodules, whose commits change without an event.
   */
  get touched(): ReadonlySet<string> | undefined {
    return this.last?.scan.untracked.size === 1 && !this.last.mayBeStale ? this.last.touched : undefined;
  }

  /** Does nothing on a system whose events may come late, or once watching has been given up. */
  start(): void {
    if (!this.hasStarted && platform.reportsChangesAtOnce)
      this.watcher = new FolderWatcher(this.folders.root, () => this.events.next());
    this.hasStarted = true;
  }

  /** Emits at once, and then whenever a scan differs from the last. It falls back on `fileEvents` where it cannot watch. */
  changes(head: () => Promise<Head>): Observable<void> {
    const { root } = this.folders;
    // No event says that a deleted root is back. The timer also keeps the process alive.
    const rootIsBack = interval(ROOT_CHECK_MS).pipe(filter(() => !this.watcher?.has('') && existsSync(root)));
    const changedScans = merge(this.events, rootIsBack).pipe(
      audit(() => setTimeout(SETTLE_MS).then(() => this.queue)),
      startWith(undefined),
      // A failed scan counts as a change, so the subscriber's own snapshot reports the error.
      switchMap(() => this.scan(head).catch((error: unknown) => error)),
      distinctUntilChanged(),
      map(() => undefined),
      catchError(() => fileEvents(root)),
    );
    return defer(() => {
      this.start();
      return this.watcher ? changedScans : fileEvents(root);
    });
  }

  dispose(): void {
    this.watcher?.close();
    [this.watcher, this.last] = [undefined, undefined];
  }

  /** The same object for as long as nothing changes. Callers share the work, so none of them can cancel it. */
  scan(head: () => Promise<Head>): Promise<Scan> {
    const scan = this.queue.then(() => this.refresh(head));
    this.queue = Promise.allSettled([scan]);
    return scan;
  }

  private async refresh(head: () => Promise<Head>): Promise<Scan> {
    const changed = await this.watcher?.changes();
    const { last } = this;
    // If this refresh fails, the events in `changed` are lost, so the next one must start from nothing.
    this.last = undefined;
    const gate = new PathGate(this.folders.root);
    const rules = new IgnoreRules(gate.disk, '.gitignore');
    const stamps = stampsOf(this.folders.root, last?.scan);
    const needs = last && changed && groupBy(changed, (path) => this.needOf(path, last, gate.disk, rules));
    if (!last || !needs || needs.has('watch') || stamps.watch !== last.stamps.watch) {
      this.watcher?.close();
      await this.whileWatching((watcher) => watcher.addTree((folder) => mayHoldFiles(folder, rules)));
      return this.scanAll(stamps, head);
    }
    const stale = needs.get('read') ?? [];
    if (last.mayBeStale || needs.has('list') || stamps.list !== last.stamps.list || stale.length > MAX_READS)
      return this.scanAll(stamps, head);
    for (const path of stale) last.touched.add(path);
    this.last = { ...last, scan: this.scanner.rescan(last.scan, gate, stale) };
    return this.last.scan;
  }

  private needOf(path: string, { scan, folders }: LastScan, disk: Disk, rules: IgnoreRules): Need {
    if (RULE_FILE.test(path) || folders.has(path) || this.watcher?.has(path)) return 'watch';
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
    const late = await this.whileWatching((watcher) => new Set([...folders].filter((folder) => watcher.add(folder))));
    if (!late) return scan;
    const watchedLate = [...late, ...[...scan.entries.keys()].filter((path) => late.has(folderOf(path)))];
    const mayBeStale = !areSettled(this.folders.root, watchedLate, since) || scan.warnings.length > 0;
    this.last = { scan, folders, stamps, mayBeStale, touched: new Set() };
    return scan;
  }

  /** Where the folders cannot be watched, every scan from then on is a whole one. */
  private async whileWatching<T>(work: (watcher: FolderWatcher) => T | Promise<T>): Promise<T | undefined> {
    const { watcher } = this;
    try {
      return watcher && (await work(watcher));
    } catch (error) {
      this.logger.debug(`Every request will check every file, since ${messageOf(error)}.`);
      this.dispose();
      this.events.error(error);
      return undefined;
    } finally {
      if (!this.watcher) watcher?.close();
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
