import { CodeIndex, type IndexStats } from '@germane/code-index';
import { GermaneError, messageOf, type Snapshot } from '@germane/core';
import { fileEvents } from '@germane/indexer';
import { Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { catchError, defer, finalize, from, type Observable, switchMap, throwError } from 'rxjs';
import { CacheKeeper } from '../cache/cache-keeper.js';
import { Places } from '../host/places.js';
import type { Cancellable, IndexOptions } from '../options.js';
import { type Completion, Semantics, type VectorStats } from '../search/semantics.js';
import { Configuration } from '../settings/configuration.js';
import { Views } from './views.js';

export interface IndexReport extends IndexStats {
  readonly root: string;
  /** Files that this run brought up to date, parsed for the first time, and dropped. */
  readonly updated: number;
  readonly parsed: number;
  readonly removed: number;
  /** Absent where search by meaning is switched off. */
  readonly vectors?: VectorStats;
  readonly warnings: readonly string[];
}

/** Work on the index for its own sake. */
@injectable()
export class Upkeep {
  constructor(
    private readonly places: Places,
    private readonly workspace: Workspace,
    private readonly index: CodeIndex,
    private readonly views: Views,
    private readonly semantics: Semantics,
    private readonly configuration: Configuration,
    private readonly keeper: CacheKeeper,
  ) {}

  async update({ rebuild, optimize, shard, signal }: IndexOptions): Promise<IndexReport> {
    checkShard(shard);
    if (rebuild) this.views.discard();
    const report = await this.report(await this.workspace.workTree({ signal }), signal, { share: true, shard });
    if (optimize) this.index.writer.optimize();
    await this.keeper.tidy();
    return report;
  }

  /** Brings files up to date, as any request does, but embeds nothing. */
  async stats({ signal }: Cancellable): Promise<IndexReport> {
    return this.report(await this.workspace.workTree({ signal }), signal);
  }

  /** A change that arrives during an update cancels it. Nothing is lost, since the next goes on from where it was. */
  watch(): Observable<IndexReport> {
    const { root } = this.places;
    return fileEvents(root).pipe(
      catchError((cause: unknown) => {
        const remedy = 'Do without --watch: every command brings the index up to date first.';
        return throwError(
          () => new GermaneError('watch-failed', `${root} cannot be watched: ${messageOf(cause)}.`, remedy, { cause }),
        );
      }),
      switchMap(() => cancellable((signal) => this.catchUp(signal))),
    );
  }

  private async catchUp(signal: AbortSignal): Promise<IndexReport> {
    const report = await this.report(await this.workspace.recentWorkTree({ signal }), signal, { share: false });
    await this.keeper.tidy();
    return report;
  }

  private report(snapshot: Snapshot, signal?: AbortSignal, embedding?: Completion): Promise<IndexReport> {
    return this.views.read(snapshot, signal, async (view, update) => {
      const unreadable = snapshot.skipped.filter(({ skipped }) => skipped === 'unreadable');
      const warnings = new Set([
        ...this.configuration.warnings,
        ...update.warnings,
        ...unreadable.map(({ path, reason }) => `${path} ${reason}, so it is not indexed.`),
      ]);
      if (embedding) await this.semantics.complete(view, warnings, { ...embedding, signal });
      const stats = view.stats();
      const skippedFiles = stats.skippedFiles + snapshot.skipped.length;
      const vectors = await this.semantics.stats(view, warnings, embedding?.shard && true);
      return { root: this.places.root, ...stats, skippedFiles, ...update, vectors, warnings: [...warnings] };
    });
  }
}

function checkShard(shard: IndexOptions['shard']): void {
  if (!shard) return;
  const { index, count } = shard;
  if (!(Number.isSafeInteger(index) && Number.isSafeInteger(count) && index >= 1 && index <= count))
    throw new GermaneError('usage', `There is no shard ${index} of ${count}.`, 'Shards count from 1, as in 1/4.');
}

/** Runs on subscription, and is aborted when its subscriber leaves. */
function cancellable<T>(work: (signal: AbortSignal) => Promise<T>): Observable<T> {
  return defer(() => {
    const controller = new AbortController();
    return from(work(controller.signal)).pipe(finalize(() => controller.abort()));
  });
}
