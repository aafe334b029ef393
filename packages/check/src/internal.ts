export { type ChangedFile, changedLines, examineFiles, isAdded } from './change/changed-file.js';
export type { ContractChange } from './change/contract-changes.js';
export { diffListing, rangeOf } from './change/diff-listing.js';
export type { ExaminedChange } from './change/examined-change.js';
export { ChangeCheck } from './change-check.js';
export { type Dependent, dependentsOf } from './dependents.js';
export type { Finding } from './finding.js';
export { DEFAULT_PLACES } from './weights.js';
