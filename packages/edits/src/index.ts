export { type ApplyOptions, applyReply, type Outcome, undoLast } from './apply.js';
export { Journal, type JournalFolders, recover } from './journal.js';
export type { ProposedFile } from './match/drafts.js';
export { type FileEdit, planWrites } from './plan.js';
export { type Proposal, proposeReply } from './propose.js';
export { type Splice, spliced } from './splices.js';
export { writeAll } from './write-all.js';
