export { warned } from './warnings.js';
