import { setImmediate } from 'node:timers/promises';
import { CodeIndex, type IndexView, type Overlay } from '@germane/code-index';
import { codeOf, Logger, type Snapshot } from '@germane/core';
import { Indexer, type IndexUpdate, ParseCache } from '@germane/indexer';
import { isBusy, isCorruption, storageFailure } from '@germane/sqlite';
import { injectable } from 'inversify';
import { Host } from '../host/host.js';
import { SharedView } from './shared-view.js';

export type Reader<T> = (view: IndexView, update: IndexUpdate) => Promise<T>;

interface Current {
  readonly view: IndexView;
  readonly update: IndexUpdate;
}

interface Loan {
  readonly shared: SharedView;
  readonly update: IndexUpdate;
}

/** For each of files, terms and answers. A view that cannot be trimmed to this makes way for an empty one. */
const MAX_WARM_BYTES = 150_000_000;

/** Lends out the index of a snapshot, brought up to date. */
@injectable()
export class Views {
  private lastUpdate: Promise<unknown> = Promise.resolve();
  /** A resident host keeps its last view of the stored index, with all that it has read. */
  private warm?: SharedView;
  /** And its last overlay, since the next often has most of the same files. */
  private lastOverlay?: Overlay;

  constructor(
    private readonly index: CodeIndex,
    private readonly indexer: Indexer,
    private readonly parses: ParseCache,
    private readonly host: Host,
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

  private async readOnce<T>(snapshot: Snapshot, signal: AbortSignal | undefined, reader: Reader<T>): Promise<T> {
    const current = this.lastUpdate.then(() => this.borrow(snapshot, signal));
    this.lastUpdate = Promise.allSettled([current]);
    const { shared, update } = await current;
    try {
      return await reader(shared.view, update);
    } finally {
      shared.giveBack();
      if (this.warm && !this.warm.view.trim(MAX_WARM_BYTES)) this.close();
    }
  }

  /** The stored index follows the work tree. Any other snapshot, or one that another writer holds up, is overlaid. */
  private async borrow(snapshot: Snapshot, signal: AbortSignal | undefined): Promise<Loan> {
    signal?.throwIfAborted();
    const [{ warm }, { writer }] = [this, this.index];
    if (warm?.borrowFor(snapshot, writer)) return { shared: warm, update: noUpdate(snapshot) };

    // An empty index takes any snapshot, since the next will then have only its differences to add.
    const isStorable = snapshot.kind === 'work-tree' || this.index.isEmpty;
    const stored = isStorable ? await this.updateStored(snapshot, signal) : undefined;
    const { view, update } = stored ?? (await this.overlay(snapshot, signal));
    if (this.warm) view.inherit(this.warm.view);
    const shared = new SharedView(view, snapshot, writer);
    if (stored && this.host.isResident && !view.isProvisional) {
      this.close();
      this.warm = shared;
    } else shared.retire();
    return { shared, update };
  }

  /** Gives nothing if another process holds the index up, or has meanwhile written other versions of the files. */
  private async updateStored(snapshot: Snapshot, signal: AbortSignal | undefined): Promise<Current | undefined> {
    try {
      // Most commands find nothing to do. A host with a warm view has come here because there is something.
      const ready = this.warm ? undefined : this.viewIf((view) => view.isOf(snapshot) && !view.isProvisional);
      if (ready) return { view: ready, update: noUpdate(snapshot) };
      const update = await this.indexer.update(this.index.writer, snapshot, signal);
      // Other requests get a turn between the two, each of which reads every file's row.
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

  private async overlay(snapshot: Snapshot, signal: AbortSignal | undefined): Promise<Current> {
    const overlay = this.index.fork();
    try {
      if (this.lastOverlay) overlay.reuse(this.lastOverlay, snapshot.files);
      const update = await this.indexer.update(overlay, snapshot, signal);
      if (this.host.isResident) this.lastOverlay = overlay;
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
