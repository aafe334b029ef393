export { SERVERS, serverFor } from './catalog.js';
export { type Outcome, ServerPool } from './pool.js';
export type * from './server.js';
