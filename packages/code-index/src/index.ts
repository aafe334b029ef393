export { CodeIndex } from './code-index.js';
export { embeddedText, plainWords } from './embedded-text.js';
export type { RowIds } from './file-list.js';
export { byPlace, type IndexView } from './index-view.js';
export type { IndexWriter } from './index-writer.js';
export type { Overlay } from './overlay.js';
export { PACKING_VERSION, type PackedSyntax, packSyntax, unpackSyntax } from './packed-syntax.js';
export type * from './records.js';
export type { Matches, TermTable } from './terms/term-table.js';
