import { setImmediate } from 'node:timers/promises';
import { CodeIndex, type IndexView, type Overlay } from '@germane/code-index';
import { codeOf, Logger, type Snapshot } from '@germane/core';
import { isBusy, isCorruption, storageFailure } from '@germane/sqlite';
import { injectable } from 'inversify';
import { Indexer, type IndexUpdate } from '../indexer.js';
import { IndexerChoice } from '../indexer-choice.js';
import { ParseCache } from '../parse-cache.js';
import { SharedView } from './shared-view.js';

type Reader<T> = (view: IndexView, update: IndexUpdate) => Promise<T>;

/** A view that matches a snapshot, and what it took to make it match. */
interface Updated<View = IndexView> {
  readonly view: View;
  readonly update: IndexUpdate;
}

/** The limit on each of a view's three caches: files, terms and query results. A view that exceeds it is replaced. */
const MAX_CACHED_BYTES = 150_000_000;

/** Gives each request a view of the index that matches its snapshot. */
@injectable()
export class Views {
  /** Updates run one at a time. Reads run side by side. */
  private lastUpdate: Promise<unknown> = Promise.resolve();
  /** A resident host reuses its last view of the stored index, with all that it has cached. */
  private warm?: SharedView;
  /** A resident host also keeps its last overlay, since the next often has most of the same files. */
  private lastOverlay?: Overlay;

  constructor(
    private readonly index: CodeIndex,
    private readonly indexer: Indexer,
    private readonly parses: ParseCache,
    private readonly choice: IndexerChoice,
    private readonly logger: Logger,
  ) {}

  /** The view is open until `reader` ends. If the index proves damaged, it is built again and `reader` runs again. */
  async updateAndRead<T>(snapshot: Snapshot, signal: AbortSignal | undefined, reader: Reader<T>): Promise<T> {
    const attempt = async (): Promise<T> => this.read(await this.updateInTurn(snapshot, signal), reader);
    try {
      return await attempt().catch((error: unknown) => {
        if (!isCorruption(error)) throw error;
        this.logger.debug('index: damaged, so it is built again');
        this.discard();
        return attempt();
      });
    } catch (error) {
      throw /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|BUSY)/.test(codeOf(error) ?? '')
        ? storageFailure(this.index.path, error)
        : error;
    }
  }

  close(): void {
    this.warm?.retire();
    this.warm = undefined;
  }

  discard(): void {
    this.close();
    this.lastOverlay = undefined;
    this.index.discard();
    this.parses.discard();
  }

  private updateInTurn(snapshot: Snapshot, signal: AbortSignal | undefined): Promise<Updated<SharedView>> {
    const updated = this.lastUpdate.then(() => this.update(snapshot, signal));
    this.lastUpdate = Promise.allSettled([updated]);
    return updated;
  }

  private async read<T>({ view: shared, update }: Updated<SharedView>, reader: Reader<T>): Promise<T> {
    try {
      return await reader(shared.view, update);
    } finally {
      shared.release();
      if (this.warm && !this.warm.view.trim(MAX_CACHED_BYTES)) this.close();
    }
  }

  /** The stored index follows the work tree. Any other snapshot gets an overlay, as does one that finds the index locked. */
  private async update(snapshot: Snapshot, signal: AbortSignal | undefined): Promise<Updated<SharedView>> {
    signal?.throwIfAborted();
    const [{ warm }, { writer }] = [this, this.index];
    if (warm?.acquire(snapshot, writer)) return { view: warm, update: noUpdate(snapshot) };

    // An empty index takes any snapshot, since the next will then have only its differences to add.
    const isStorable = snapshot.kind === 'work-tree' || this.index.isEmpty;
    const stored = isStorable ? await this.updateStored(snapshot, signal) : undefined;
    const { view, update } = stored ?? (await this.overlay(snapshot, signal));
    if (this.warm) view.inherit(this.warm.view);
    const shared = new SharedView(view, snapshot, writer);
    if (stored && this.choice.isResident && !view.isProvisional) {
      this.close();
      this.warm = shared;
    } else shared.retire();
    return { view: shared, update };
  }

  /** Undefined if another process has locked the index, or has meanwhile written other versions of the files. */
  private async updateStored(snapshot: Snapshot, signal: AbortSignal | undefined): Promise<Updated | undefined> {
    try {
      // Most commands find the index current. A host with a warm view gets here only after a change, so it skips the check.
      const ready = this.warm ? undefined : this.viewIf((view) => view.isOf(snapshot) && !view.isProvisional);
      if (ready) return { view: ready, update: noUpdate(snapshot) };
      const update = await this.indexer.update(this.index.writer, snapshot, signal);
      // Updating and opening a view each read every file's row, so other requests get a turn in between.
      await setImmediate();
      const view = this.viewIf((updated) => updated.isOf(snapshot));
      return view && { view, update };
    } catch (error) {
      if (!isBusy(error)) throw error;
      return undefined;
    }
  }

  private viewIf(isRight: (view: IndexView) => boolean): IndexView | undefined {
    const view = this.index.view();
    if (isRight(view)) return view;
    view.close();
    return undefined;
  }

  private async overlay(snapshot: Snapshot, signal: AbortSignal | undefined): Promise<Updated> {
    const overlay = this.index.fork();
    try {
      if (this.lastOverlay) overlay.reuse(this.lastOverlay, snapshot.files);
      const update = await this.indexer.update(overlay, snapshot, signal);
      if (this.choice.isResident) this.lastOverlay = overlay;
      return { update, view: overlay.view() };
    } catch (error) {
      overlay.close();
      throw error;
    }
  }
}

function noUpdate({ warnings }: Snapshot): IndexUpdate {
  return { updated: 0, parsed: 0, removed: 0, warnings };
}
