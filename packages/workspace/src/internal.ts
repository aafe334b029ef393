export { ProcessGroup } from '@germane/git/internal';
export { hasStub } from './gate/bulk.js';
export type { AuthoringCommit } from './history/history.js';
export { refuseHomeFolder } from './root.js';
export { decodeBytes, encodeText, encodingWarnings } from './text/encoding.js';
export { normalizeLines } from './text/plain-text.js';
export { fileEvents } from './watch/file-events.js';
