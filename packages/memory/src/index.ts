export { anchorOf, follow } from './anchors.js';
export * from './conversations.js';
export { censusOf, UserDatabase } from './database/user-database.js';
export type { KnowledgeDocument, PassageHit, StoredPassage } from './document-store.js';
export {
  /** @deprecated The engine's `knowledge` adds, lists and removes documents. */
  DocumentStore as Library,
} from './document-store.js';
export { DOCUMENT_NAME, type ReadDocument, readDocument } from './documents/read-document.js';
export type { Meaning } from './passage-ranking.js';
export { bestPiece } from './pieces.js';
export * from './pins.js';
export * from './request-log.js';
