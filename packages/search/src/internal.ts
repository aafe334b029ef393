export { pathFilter } from './file-filter.js';
