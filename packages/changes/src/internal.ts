export { applyInMemory } from './apply-in-memory.js';
export { followDiffLine } from './follow-diff-line.js';
export { findUnchanged, followLines } from './follow-lines.js';
export { readHunk } from './patch/hunk-reader.js';
export { type ChangedPath, interpretHeader, noteExtendedHeader, type PatchHeader } from './patch/patch-header.js';
export { type PatchedFile, readPatch } from './patch/patch-reader.js';
export { quotePath } from './patch/quoting.js';
export { isSide, otherSide } from './sides.js';
