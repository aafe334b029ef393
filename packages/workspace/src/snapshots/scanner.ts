import { setImmediate } from 'node:timers/promises';
import { formatOf, type ObjectFormat, objectId } from '@germane/git/internal';
import { injectable } from 'inversify';
import type { PathGate } from '../gate/path-gate.js';
import { isRefusal, MISSING, type Refusal } from '../gate/refusal.js';
import { FileCount } from './file-count.js';
import { Listing, type ListingNotes, type OnListed } from './listing.js';
import { StatCache } from './stat-cache.js';

export interface Scan extends ListingNotes {
  /** Each listed path that exists, with its hash or the reason why it has none. */
  readonly entries: ReadonlyMap<string, string | Refusal>;
  /** The listed paths that do not exist. */
  readonly missing: ReadonlySet<string>;
  /** The listed paths that git does not track, by the folder of their repository. */
  readonly untracked: ReadonlyMap<string, readonly string[]>;
  readonly format: ObjectFormat;
}

/** Hashing is synchronous, so it yields to the event loop this often. */
const TURN_MS = 10;

/** Lists the files on disk, and hashes those that have changed. */
@injectable()
export class Scanner {
  constructor(
    private readonly listing: Listing,
    private readonly cache: StatCache,
  ) {}

  async scan(gate: PathGate, head: Promise<{ format: ObjectFormat }>, cancel?: AbortSignal): Promise<Scan> {
    const count = new FileCount(gate);
    const signal = cancel ? AbortSignal.any([cancel, count.exceeded]) : count.exceeded;
    const entries = new Map<string, string | Refusal>();
    const missing = new Set<string>();
    const untracked = new Map<string, string[]>();
    const onListed: OnListed = async (part, untrackedIn) => {
      count.add(part);
      if (untrackedIn !== undefined) untracked.set(untrackedIn, [...part.keys()]);
      const { format } = await head;
      signal.throwIfAborted();
      let turnEnds = Date.now() + TURN_MS;
      for (const [path, refusal] of part) {
        const entry = refusal ?? this.entryOf(gate, path, format);
        if (entry === MISSING) missing.add(path);
        else entries.set(path, entry);
        if (Date.now() < turnEnds) continue;
        await setImmediate();
        signal.throwIfAborted();
        turnEnds = Date.now() + TURN_MS;
      }
    };
    const notes = await this.listing.list(gate.disk, onListed, signal);
    signal.throwIfAborted();
    this.cache.save(entries);
    await setImmediate();
    return { entries, missing, untracked, format: (await head).format, ...notes };
  }

  /** Looks again at some listed paths. If none differs, the result is the same object. */
  rescan(scan: Scan, gate: PathGate, paths: readonly string[]): Scan {
    const changed = paths
      .map((path) => [path, this.entryOf(gate, path, scan.format)] as const)
      .filter(([path, entry]) => entry !== (scan.entries.get(path) ?? MISSING));
    if (changed.length === 0) return scan;
    const [entries, missing] = [new Map(scan.entries), new Set(scan.missing)];
    for (const [path, entry] of changed) {
      entries.set(path, entry);
      missing.add(path);
      (entry === MISSING ? entries : missing).delete(path);
    }
    return { ...scan, entries, missing };
  }

  private entryOf(gate: PathGate, path: string, format: ObjectFormat): string | Refusal {
    const stats = (this.cache.has(path) ? gate.ruleRefusal(path) : gate.refusal(path)) ?? gate.disk.stat(path);
    if (isRefusal(stats)) return stats;
    const known = this.cache.get(path, stats);
    if (known && formatOf(known) === format) return known;
    const since = Date.now();
    const bytes = gate.disk.read(path);
    if (isRefusal(bytes)) return bytes;
    const hash = objectId('blob', bytes, format);
    this.cache.set(path, stats, hash, since);
    return hash;
  }
}
