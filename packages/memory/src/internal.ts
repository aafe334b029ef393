export { DocumentStore } from './document-store.js';
