import { type Logger, messageOf, type Neighbour, type VectorEntry } from '@germane/core';
import { ExactScan } from './exact-scan.js';
import { attempt, hasTooManyRemoved, updateGraph } from './graph-builder.js';
import { type Graph, readGraph } from './graph-file.js';
import { BestNeighbours, checkVector, dot } from './similarity.js';
import type { VectorLocation } from './vector-stores.js';
import type { VectorTable } from './vector-table.js';

/** At this size a scan of 384 dimensions takes 18 ms, and the graph 5 ms, with a recall at ten of 0.98. */
const AUTO_GRAPH_SIZE = 40_000;
/** Extending a graph rewrites its whole file, so a few new rows are scanned instead. */
const NEW_ROWS_PER_GRAPH_ROW = 1 / 25;
/** The least number of candidates to ask of the graph. Recall rises with it. */
const SEARCH_BREADTH = 256;

/** Finds neighbours in one table: through the graph as far as that reaches, and by a scan of the newer rows. */
export class NearestSearch {
  private readonly scan: ExactScan;
  private loaded?: { readonly record: string; readonly graph: Graph | undefined };

  constructor(
    readonly table: VectorTable,
    private readonly mode: VectorLocation['search'],
    private readonly logger: Logger,
  ) {
    this.scan = new ExactScan(table);
  }

  nearest(query: Float32Array, limit: number): Neighbour[] {
    const { dimension, graph: record } = this.table.state();
    checkVector(query, dimension ?? query.length, 'The query');
    if (dimension === null || !(limit >= 1)) return [];
    const graph = record !== null && this.wantsGraph() ? this.load(record, dimension) : undefined;
    const candidates = graph ? this.candidates(graph, query, limit) : [];
    // If too many of the graph's answers were removed rows, only a full scan gives the right result.
    const scanAfter = graph && candidates.length >= limit ? graph.lastId : 0;
    const best = new BestNeighbours(limit);
    if (scanAfter > 0) for (const { key, vector } of candidates) best.offer(key, dot(query, vector));
    this.scan.search(query, scanAfter, best);
    return best.ranked();
  }

  async optimize(): Promise<void> {
    if (this.wantsGraph() && !this.hasGoodGraph()) await updateGraph(this.table, this.note);
    this.table.checkpoint();
  }

  private wantsGraph(): boolean {
    return this.mode === 'hnsw' || (this.mode === 'auto' && this.table.count() >= AUTO_GRAPH_SIZE);
  }

  private hasGoodGraph(): boolean {
    const { dimension, graph: record } = this.table.state();
    const graph = record === null || dimension === null ? undefined : this.load(record, dimension);
    if (!graph || hasTooManyRemoved(graph, this.table)) return false;
    return this.table.countAfter(graph.lastId) < graph.index.getCurrentCount() * NEW_ROWS_PER_GRAPH_ROW;
  }

  private load(record: string, dimension: number): Graph | undefined {
    if (this.loaded?.record !== record) {
      this.loaded = { record, graph: attempt(() => readGraph(this.table.file, record, dimension), this.note) };
    }
    return this.loaded.graph;
  }

  private candidates({ index }: Graph, query: Float32Array, limit: number): VectorEntry[] {
    if (limit > index.getCurrentCount()) return [];
    const breadth = Math.min(Math.max(SEARCH_BREADTH, Math.ceil(2 * limit)), index.getCurrentCount());
    index.setEf(breadth);
    return this.table.entries('id', index.searchKnn(Array.from(query), breadth).neighbors);
  }

  private readonly note = (cause: unknown): void => {
    this.logger.debug(`The HNSW graph of ${this.table.file} cannot be used: ${messageOf(cause)}`);
  };
}
