/** @deprecated Use the engine's `watch`. */
export { fileEvents } from '@germane/workspace/internal';
export { Indexer, type IndexUpdate } from './indexer.js';
export { IndexerChoice } from './indexer-choice.js';
export { indexerModule } from './module.js';
export { ParseCache } from './parse-cache.js';
export { type IndexProgress, Progress } from './progress.js';
export { VectorChoice, VectorIndexer } from './vector-indexer.js';
