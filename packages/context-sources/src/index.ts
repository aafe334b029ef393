/** @deprecated These serve Germane's own packages. */
export { isSide, otherSide } from '@germane/changes/internal';
export { type ChangedFile, examineFiles } from '@germane/check/internal';
export type { CodeReader } from './code-reader.js';
export { Codebase, wholeFile } from './codebase.js';
export * from './context-source.js';
export { contextSourcesModule, isBuiltIn } from './module.js';
export { outlineCandidates } from './outline.js';
export { changeQuery } from './review/change-query.js';
export { partsOf } from './review/parts.js';
export { mayMentionCode, mentionsIn } from './stored/mentions.js';
export type { Kept, PinnedCode, StoredData } from './stored/stored-data.js';
