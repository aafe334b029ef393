import { CodeIndex, type IndexStats, type IndexView } from '@germane/code-index';
import { GermaneError, messageOf, type Snapshot, type Warned, type Warning } from '@germane/core';
import { warned } from '@germane/core/internal';
import { type IndexUpdate } from '@germane/indexer';
import { Views } from '@germane/indexer/internal';
import { Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { catchError, defer, finalize, from, type Observable, switchMap, throwError } from 'rxjs';
import { CacheSweeper } from '../cache/cache-sweeper.js';
import { Places } from '../host/places.js';
import type { Cancellable, IndexOptions } from '../options.js';
import { Configuration } from '../settings/configuration.js';
import { ChunkVectors, type VectorStats } from './chunk-vectors.js';

export interface IndexReport extends IndexStats, Warned {
  readonly root: string;
  /** Files that this run brought up to date, parsed for the first time, and dropped. */
  readonly updated: number;
  readonly parsed: number;
  readonly removed: number;
  /** Absent where search by meaning is switched off. */
  readonly vectors?: VectorStats;
}

/** Builds the index, reports on it, and keeps it current while files change. */
@injectable()
export class Indexing {
  constructor(
    private readonly places: Places,
    private readonly workspace: Workspace,
    private readonly index: CodeIndex,
    private readonly views: Views,
    private readonly vectors: ChunkVectors,
    private readonly configuration: Configuration,
    private readonly sweeper: CacheSweeper,
  ) {}

  async update({ rebuild, optimize, shard, signal }: IndexOptions): Promise<IndexReport> {
    checkShard(shard);
    if (rebuild) this.views.discard();
    const snapshot = await this.workspace.workTree({ signal });
    const report = await this.views.updateAndRead(snapshot, signal, async (view, update) => {
      if (!shard)
        return this.report(snapshot, view, update, await this.vectors.embedAll(view, { share: true }, signal));
      await this.vectors.embedShard(view, shard, signal);
      return this.report(snapshot, view, update, [], true);
    });
    if (optimize) this.index.writer.optimize();
    await this.sweeper.sweepIfDue();
    return report;
  }

  /** Brings files up to date, as any request does, but embeds nothing. */
  async stats({ signal }: Cancellable): Promise<IndexReport> {
    const snapshot = await this.workspace.workTree({ signal });
    return this.views.updateAndRead(snapshot, signal, (view, update) => this.report(snapshot, view, update));
  }

  /** A change that arrives during an update cancels it. Nothing is lost, since the next goes on from where it was. */
  watch(): Observable<IndexReport> {
    const { root } = this.places;
    return this.workspace.watch().pipe(
      catchError((cause: unknown) => {
        const remedy = 'Do without --watch: every command brings the index up to date first.';
        return throwError(
          () =>
            new GermaneError('watch-failed', `${root} cannot be watched: ${messageOf(cause)}.`, remedy, {
              cause,
              action: 'stop-watching',
            }),
        );
      }),
      switchMap(() => cancellable((signal) => this.catchUp(signal))),
    );
  }

  /** A watcher sees unfinished edits, whose vectors are not worth sharing with the team. */
  private async catchUp(signal: AbortSignal): Promise<IndexReport> {
    const snapshot = await this.workspace.recentWorkTree({ signal });
    const report = await this.views.updateAndRead(snapshot, signal, async (view, update) =>
      this.report(snapshot, view, update, await this.vectors.embedAll(view, { share: false }, signal)),
    );
    await this.sweeper.sweepIfDue();
    return report;
  }

  private async report(
    { skipped }: Snapshot,
    view: IndexView,
    update: IndexUpdate,
    embeddingWarnings: readonly Warning[] = [],
    inTeam?: true,
  ): Promise<IndexReport> {
    const stats = view.stats();
    const { vectors, warnings } = await this.vectors.stats(view, inTeam);
    const unreadable = skipped
      .filter((file) => file.skipped === 'unreadable')
      .map(({ path, reason }) => `${path} ${reason}, so it is not indexed.`);
    return {
      root: this.places.root,
      ...stats,
      skippedFiles: stats.skippedFiles + skipped.length,
      ...update,
      vectors,
      ...warned([...this.configuration.warnings, ...update.warnings, ...unreadable, ...embeddingWarnings, ...warnings]),
    };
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
