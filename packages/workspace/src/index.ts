export { interpretHeader, noteExtendedHeader, type PatchHeader } from '@germane/changes/internal';
export type { Commit, CommitSummary } from '@germane/git/internal';
export { isProgram, liesUnder, Platform, platform } from '@germane/git/internal';
export type { Change } from './diff/change.js';
export { GATE_VERSION } from './gate/content.js';
export { gateEcho, hasGateMarks } from './gate/echoes.js';
export { isLibrary } from './gate/libraries.js';
export { PathGate } from './gate/path-gate.js';
export { HISTORY_DEPTH, History } from './history/history.js';
export { workspaceModule } from './module.js';
export { findRoot } from './root.js';
export { maskText } from './secrets/mask.js';
/** @deprecated Use `Workspace.recentWorkTree`. */
export { changeTimeCheck as stillnessOf } from './snapshots/change-times.js';
export type { WorkTreeOptions } from './snapshots/work-tree.js';
export { decodeText } from './text/plain-text.js';
export { UnsavedText } from './unsaved-text.js';
export { Workspace } from './workspace.js';
