export { framed } from './framing.js';
