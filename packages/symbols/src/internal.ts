export { type Call, CallGraph } from './call-graph.js';
export type { Entity } from './graph/entities.js';
export type { InstalledFiles } from './libraries/installed-files.js';
export { Libraries } from './libraries/libraries.js';
export type { LibraryDefinition, LibraryFile } from './libraries/library.js';
export { ModuleResolver } from './modules/module-resolver.js';
export { findPaths } from './queries/call-paths.js';
