import { afterAll } from '@jest/globals';
import { closeEndpoints, removeScratchFolders } from './dist/index.js';

afterAll(closeEndpoints);
afterAll(removeScratchFolders);
