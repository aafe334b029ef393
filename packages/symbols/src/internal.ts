export { findPaths } from './queries/call-paths.js';
