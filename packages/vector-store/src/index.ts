export { canUseHnsw } from './graph-file.js';
export { vectorStoreModule } from './module.js';
export { PgvectorStore } from './postgres/pgvector-store.js';
export { type VectorLocation, VectorStores } from './vector-stores.js';
