export { leadCandidates, MAX_LINE_LENGTH } from './explore/lead-candidates.js';
export { framed } from './framing.js';
