export { pathFilter } from './file-filter.js';
export type { Clue, ClueSignal } from './lines/change.js';
export { isComment } from './lines/change.js';
export { isParagraph, subjectOfQuestion } from './questions/grammar.js';
export { type DefinitionHit, type QuestionSearch, rankDefinitions } from './questions/rank-definitions.js';
