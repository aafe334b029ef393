export { Views } from './views/views.js';
