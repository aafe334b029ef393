export { firstSyntaxError } from './syntax-error.js';
