export { anchorOf, follow } from './anchors.js';
export * from './conversations.js';
export { UserDatabase } from './database/user-database.js';
export { DOCUMENT_NAME, type ReadDocument, readDocument } from './documents/read-document.js';
export * from './library.js';
export type { Meaning } from './passage-ranking.js';
export { bestPiece } from './pieces.js';
export * from './pins.js';
export * from './request-log.js';
