import { afterAll } from '@jest/globals';
import { closeEndpoints, removeScratchFolders } from './dist/index.js';

afterAll(closeEndpoints);
// Hooks run in order of definition, so one here would run while a test file's servers still write to their folders.
globalThis.afterAllHooks = removeScratchFolders;
