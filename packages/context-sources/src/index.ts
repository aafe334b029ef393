export { Codebase, wholeFile } from './codebase.js';
export * from './context-source.js';
export { contextSourcesModule } from './module.js';
export { outlineCandidates } from './outline.js';
export { changeQuery } from './review/change-query.js';
export { type ChangedFile, examineFiles } from './review/change-under-review.js';
export { partsOf } from './review/parts.js';
export { isSide, otherSide } from './review/patching.js';
