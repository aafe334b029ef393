import { type BestNeighbours, dot } from './similarity.js';
import type { Block, VectorTable } from './vector-table.js';

/** Removed rows stay in memory, and are passed over, until they are this share of all. */
const MAX_REMOVED_SHARE = 1 / 4;

/** Compares a query with rows that it keeps in memory, and reads only the new ones. */
export class ExactScan {
  private blocks: Block[] = [];
  private removed = new Set<number>();
  private loaded?: { readonly afterId: number; readonly removals: number };

  constructor(private readonly table: VectorTable) {}

  /** Scores every row whose id is above `afterId`, and offers it to `best`. */
  search(query: Float32Array, afterId: number, best: BestNeighbours): void {
    this.refresh(afterId);
    for (const { ids, keys, vectors } of this.blocks) {
      for (let row = 0; row < keys.length; row++)
        if (!this.removed.has(ids[row] as number))
          best.offer(keys[row] as string, dot(query, vectors, row * query.length));
    }
  }

  private refresh(afterId: number): void {
    const { removals } = this.table.state();
    if (this.loaded?.afterId !== afterId || (this.loaded.removals !== removals && !this.noteRemovals()))
      [this.blocks, this.removed] = [[], new Set()];
    this.loaded = { afterId, removals };
    for (const block of this.table.blocksAfter(this.blocks.at(-1)?.ids.at(-1) ?? afterId)) this.blocks.push(block);
  }

  /** Records which loaded rows were removed. False if so many were that the rows should be loaded again. */
  private noteRemovals(): boolean {
    const live = new Set(this.table.ids());
    for (const { ids } of this.blocks) for (const id of ids) if (!live.has(id)) this.removed.add(id);
    return this.removed.size <= live.size * MAX_REMOVED_SHARE;
  }
}
