export { findLines, linesWhere, type Match } from './explore/find-lines.js';
export type { Lead } from './explore/leads.js';
export type { FileLine } from './explore/links.js';
export { rankLeads } from './explore/rank-leads.js';
export { pathFilter } from './file-filter.js';
export type { Clue, ClueSignal } from './lines/change.js';
export { isComment } from './lines/change.js';
export { isParagraph, subjectOfQuestion } from './questions/grammar.js';
export { type DefinitionHit, type QuestionSearch, rankDefinitions } from './questions/rank-definitions.js';
