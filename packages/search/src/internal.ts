export { pathFilter } from './file-filter.js';
export { isParagraph, subjectOfQuestion } from './questions/grammar.js';
export { type DefinitionHit, type QuestionSearch, rankDefinitions } from './questions/rank-definitions.js';
