import { dot, type Leaders } from './similarity.js';
import type { Block, VectorTable } from './vector-table.js';

/** Removed rows stay in memory, and are passed over, until they are this share of all. */
const MAX_GONE = 1 / 4;

/** Compares a query with rows that it keeps in memory, and reads only the new ones. */
export class ExactScan {
  private blocks: Block[] = [];
  private gone = new Set<number>();
  private loaded?: { readonly afterId: number; readonly removals: number };

  constructor(private readonly table: VectorTable) {}

  /** Offers every row whose id is above `afterId`. */
  search(query: Float32Array, afterId: number, leaders: Leaders): void {
    this.refresh(afterId);
    for (const { ids, keys, vectors } of this.blocks) {
      for (let row = 0; row < keys.length; row++)
        if (!this.gone.has(ids[row] as number))
          leaders.offer(keys[row] as string, dot(query, vectors, row * query.length));
    }
  }

  private refresh(afterId: number): void {
    const { removals } = this.table.state();
    if (this.loaded?.afterId !== afterId || (this.loaded.removals !== removals && !this.noteRemovals()))
      [this.blocks, this.gone] = [[], new Set()];
    this.loaded = { afterId, removals };
    for (const block of this.table.blocksAfter(this.blocks.at(-1)?.ids.at(-1) ?? afterId)) this.blocks.push(block);
  }

  /** Returns whether the rest are worth keeping. */
  private noteRemovals(): boolean {
    const live = new Set(this.table.ids());
    for (const { ids } of this.blocks) for (const id of ids) if (!live.has(id)) this.gone.add(id);
    return this.gone.size <= live.size * MAX_GONE;
  }
}
