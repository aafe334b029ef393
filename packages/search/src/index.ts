export { bestWindow } from './best-window.js';
export { type ChunkHit, type ChunkSearch, needsVectors, searchChunks } from './chunks/search-chunks.js';
export { type SimilarChunk, type SimilarSearch, similarChunks } from './chunks/similar-chunks.js';
export { reusableDefinitions } from './definitions/reusable-definitions.js';
export { fileFilter } from './file-filter.js';
export type { ChangeQuery, HunkQuery } from './lines/change.js';
export { type LineHit, relatedLines } from './lines/related-lines.js';
export { type Location, locationsIn } from './locations.js';
export { symbolsMentioned } from './mentions.js';
