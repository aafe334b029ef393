export { CodeIndex } from './code-index.js';
export { embeddedText, plainWords } from './embedded-text.js';
export type { Numbering } from './file-list.js';
export { roleOfFile } from './file-role.js';
export { byPlace, type IndexView } from './index-view.js';
export type { IndexWriter } from './index-writer.js';
export { PACKING_VERSION, type PackedSyntax, packSyntax, unpackSyntax } from './packed-syntax.js';
export type * from './records.js';
export type { TermTable } from './term-table.js';
