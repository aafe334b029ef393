import { afterAll } from '@jest/globals';
import { closeServers, removeScratchFolders } from './dist/index.js';

afterAll(closeServers);
// An `afterAll` here would run before the test file's own, while its servers still write to their folders.
globalThis.afterAllHooks = removeScratchFolders;
