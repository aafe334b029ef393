export { type ApplyOptions, applyReply, type Outcome, undoLast } from './apply.js';
export { Journal, type JournalFolders, recover } from './journal.js';
export type { ChangeKind, ProposedFile } from './match/drafts.js';
export { type FileEdit, type FileWrite, planWrites, type Write } from './plan.js';
export type { ChangedFile } from './preview.js';
export { type Proposal, type ProposeOptions, proposeReply } from './propose.js';
export { type Splice, spliced } from './splices.js';
export { writeAll } from './write-all.js';
