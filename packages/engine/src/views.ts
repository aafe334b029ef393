import { CodeIndex, type IndexView } from '@germane/code-index';
import { codeOf, Logger, type Snapshot } from '@germane/core';
import { Indexer, type IndexUpdate, ParseCache } from '@germane/indexer';
import { isBusy, isCorruption, storageFailure } from '@germane/sqlite';
import { injectable } from 'inversify';

export type Reader<T> = (view: IndexView, update: IndexUpdate) => Promise<T>;

interface Current {
  readonly view: IndexView;
  readonly update: IndexUpdate;
}

/** Lends out the index of a snapshot, brought up to date. */
@injectable()
export class Views {
  private lastUpdate: Promise<unknown> = Promise.resolve();
  private readonly warm = new WeakSet<Snapshot>();
  private spare?: Current & { readonly snapshot: Snapshot };

  constructor(
    private readonly index: CodeIndex,
    private readonly indexer: Indexer,
    private readonly parses: ParseCache,
    private readonly logger: Logger,
  ) {}

  /** A damaged index is only a cache, so it is thrown away and the reader runs again. */
  async read<T>(snapshot: Snapshot, signal: AbortSignal | undefined, reader: Reader<T>): Promise<T> {
    try {
      return await this.readOnce(snapshot, signal, reader).catch((error: unknown) => {
        if (!isCorruption(error)) throw error;
        this.logger.debug('index: damaged, so it is built again');
        this.discard();
        return this.readOnce(snapshot, signal, reader);
      });
    } catch (error) {
      throw /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|BUSY)/.test(codeOf(error) ?? '')
        ? storageFailure(this.index.path, error)
        : error;
    }
  }

  /**
   * The view of this snapshot stays open after its next use, with all that it has read. It is closed before any update,
   * since an open view keeps SQLite's log from being emptied.
   */
  keepWarm(snapshot: Snapshot): void {
    this.warm.add(snapshot);
  }

  closeSpare(): void {
    this.spare?.view.close();
    this.spare = undefined;
  }

  discard(): void {
    this.closeSpare();
    this.index.discard();
    this.parses.discard();
  }

  private async readOnce<T>(snapshot: Snapshot, signal: AbortSignal | undefined, reader: Reader<T>): Promise<T> {
    const current = this.lastUpdate.then(() => this.update(snapshot, signal));
    this.lastUpdate = Promise.allSettled([current]);
    const { view, update } = await current;
    try {
      return await reader(view, update);
    } finally {
      this.closeSpare();
      if (this.warm.has(snapshot)) this.spare = { view, update, snapshot };
      else view.close();
    }
  }

  /** The stored index follows the work tree. Any other snapshot, or one that another writer holds up, is overlaid. */
  private async update(snapshot: Snapshot, signal: AbortSignal | undefined): Promise<Current> {
    const { spare } = this;
    if (spare?.snapshot === snapshot) {
      this.spare = undefined;
      return spare;
    }
    this.closeSpare();
    // An empty index takes any snapshot, since the next will then have only its differences to add.
    const stored = snapshot.kind === 'work-tree' || this.index.isEmpty;
    return (stored && (await this.updateStored(snapshot, signal))) || this.overlay(snapshot, signal);
  }

  /** Gives nothing if another process holds the index up, or has meanwhile written other versions of the files. */
  private async updateStored(snapshot: Snapshot, signal: AbortSignal | undefined): Promise<Current | undefined> {
    try {
      const update = await this.indexer.update(this.index.writer, snapshot, signal);
      const view = this.index.view();
      if (update.updated + update.removed === 0 || view.isOf(snapshot)) return { update, view };
      view.close();
    } catch (error) {
      if (!isBusy(error)) throw error;
    }
    return undefined;
  }

  private async overlay(snapshot: Snapshot, signal: AbortSignal | undefined): Promise<Current> {
    const overlay = this.index.fork();
    try {
      const update = await this.indexer.update(overlay.writer, snapshot, signal);
      return { update, view: overlay.view() };
    } catch (error) {
      overlay.close();
      throw error;
    }
  }
}
