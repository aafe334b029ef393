import { setImmediate } from 'node:timers/promises';
import { emptyGraph, type Graph, readGraph, removeOldGraphs, writeGraph } from './graph-file.js';
import type { Block, VectorTable } from './vector-table.js';

/** Removed rows stay in a graph until they make up this share of it. */
const MAX_REMOVED_SHARE = 0.2;
/** A row takes most of a millisecond, and a large graph minutes, during which requests must still be served. */
const ROWS_PER_TURN = 16;

/** Extends the saved graph with the newer rows, or builds one afresh. `note` is told why a saved graph could not be used. */
export async function updateGraph(table: VectorTable, note: (cause: unknown) => void): Promise<void> {
  const { dimension, graph: record } = table.state();
  if (dimension === null) return;
  const saved = record === null ? undefined : attempt(() => readGraph(table.file, record, dimension), note);
  const start = saved && !hasTooManyRemoved(saved, table) ? saved : attempt(() => emptyGraph(dimension), note);
  if (!start || (start === saved && table.countAfter(saved.lastId) === 0)) return;
  const updated = writeGraph(table.file, await extend(start, table));
  table.write(() => {
    removeOldGraphs(table.file, table.state().graph);
    table.setGraph(updated);
  });
}

export function attempt(load: () => Graph, note: (cause: unknown) => void): Graph | undefined {
  try {
    return load();
  } catch (error) {
    note(error);
    return undefined;
  }
}

export function hasTooManyRemoved({ index, lastId }: Graph, table: VectorTable): boolean {
  const alive = table.count() - table.countAfter(lastId);
  return alive < index.getCurrentCount() * (1 - MAX_REMOVED_SHARE);
}

async function extend(graph: Graph, table: VectorTable): Promise<Graph> {
  let { lastId } = graph;
  for (const block of table.blocksAfter(lastId)) {
    await add(block, graph);
    lastId = block.ids.at(-1) ?? lastId;
  }
  return { index: graph.index, lastId };
}

async function add({ ids, vectors }: Block, { index }: Graph): Promise<void> {
  const dimension = index.getNumDimensions();
  const needed = index.getCurrentCount() + ids.length;
  if (needed > index.getMaxElements()) index.resizeIndex(Math.ceil(needed * 1.25));
  for (const [row, id] of ids.entries()) {
    if (row % ROWS_PER_TURN === 0) await setImmediate();
    index.addPoint(Array.from(vectors.subarray(row * dimension, (row + 1) * dimension)), id);
  }
}
