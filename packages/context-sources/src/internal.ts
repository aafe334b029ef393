export { leadCandidates } from './explore/lead-candidates.js';
export { framed } from './framing.js';
