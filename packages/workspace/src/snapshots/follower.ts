import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { Folders, Logger, messageOf } from '@germane/core';
import { injectable } from 'inversify';
import { IgnoreRules } from '../gate/ignore-rules.js';
import { PathGate } from '../gate/path-gate.js';
import { FOLDER, MISSING } from '../gate/refusal.js';
import { Git } from '../git/git.js';
import type { Head } from '../git/revisions.js';
import { folderOf, foldersAbove, hasRepository } from '../root.js';
import { FolderWatch } from './folder-watch.js';
import { type Scan, Scanner } from './scanner.js';

/** What a change calls for: to read one file, to list all files, or to find all folders first. */
type Need = 'nothing' | 'read' | 'list' | 'watch';

interface Followed {
  readonly scan: Scan;
  /** Those that hold listed files. */
  readonly folders: ReadonlySet<string>;
  /** Git's own files, which can change what it lists, and their stamps before the scan. */
  readonly stamps: readonly (readonly [file: string, stamp: string, need: Need])[];
  /** Some of its folders were watched only after it had read them. */
  readonly isDoubtful: boolean;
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
    private readonly git: Git,
    private readonly logger: Logger,
  ) {}

  get isFollowing(): boolean {
    return this.watch !== undefined;
  }

  /** It does nothing where changes cannot be heard at once, or after a stop. */
  start(): void {
    if (!this.hasStarted && process.platform === 'linux') this.watch = new FolderWatch(this.folders.root);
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
    const counts = (folder: string): boolean => !NEVER_LISTED.test(folder) && !rules.refusal(`${folder}/`);
    const needs = last && changed ? this.needsOf(last, changed, gate, rules, counts) : ['watch'];
    const stale = changed?.filter((_, i) => needs[i] === 'read') ?? [];
    if (last && !last.isDoubtful && stale.length <= MAX_READS && !needs.includes('watch') && !needs.includes('list')) {
      this.last = { ...last, scan: this.scanner.rescan(last.scan, gate, stale) };
      return this.last.scan;
    }
    const stamps = await this.stamps();
    if (needs.includes('watch')) {
      this.watch?.close();
      await this.whileWatching((watch) => watch.cover(counts));
    }
    const scan = await this.scanner.scan(new PathGate(this.folders.root), head());
    const folders = new Set(
      [...new Set([...scan.entries.keys(), ...scan.missing].map(folderOf))].flatMap(withThoseAbove),
    );
    const late = await this.whileWatching((watch) => [...folders].filter((folder) => watch.add(folder)));
    if (late) this.last = { scan, folders, stamps, isDoubtful: late.length > 0 || scan.warnings.length > 0 };
    return scan;
  }

  /** One for each changed path, in order, and then those of git's own files. */
  private needsOf(
    { scan, folders, stamps }: Followed,
    changed: readonly string[],
    { disk }: PathGate,
    rules: IgnoreRules,
    counts: (folder: string) => boolean,
  ): Need[] {
    const needOf = (path: string): Need => {
      if (RULE_FILE.test(path) || folders.has(path) || this.watch?.has(path)) return 'watch';
      const found = disk.stat(path);
      const isListed = scan.entries.has(path) || scan.missing.has(path);
      if (found === FOLDER) return isListed || counts(path) ? 'watch' : 'nothing';
      if (isListed) return 'read';
      return found === MISSING || rules.refusal(path) ? 'nothing' : 'list';
    };
    return [
      ...changed.map(needOf),
      ...stamps.map(([file, stamp, need]) => (stampOf(file) === stamp ? 'nothing' : need)),
    ];
  }

  private async stamps(): Promise<Followed['stamps']> {
    const { root } = this.folders;
    const args = ['rev-parse', ...['index', 'config', 'info/exclude'].flatMap((name) => ['--git-path', name])];
    const found = hasRepository(root) ? await this.git.run(args).catch(() => '') : '';
    const files = found.split('\n').flatMap((file) => (file ? resolve(root, file) : []));
    return [root, ...files].map((file) => [file, stampOf(file), file.endsWith('/index') ? 'list' : 'watch']);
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

function withThoseAbove(folder: string): string[] {
  return [folder, ...foldersAbove(folder)];
}

/** A folder's shows only that it was replaced. */
function stampOf(file: string): string {
  try {
    const stats = lstatSync(file);
    return stats.isDirectory() ? `${stats.ino} ${stats.birthtimeMs}` : `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
  } catch {
    return '';
  }
}
