// What a tool needs in order to fit the weights. It changes with the signals, and is no part of the stable interface.
import { FILE_WEIGHTS, KINDS_OF_FILE, type QueryShape } from './chunks/weights.js';
import { DEFINITION_WEIGHTS } from './definitions/weights.js';
import { LEAD_WEIGHTS } from './explore/weights.js';
import { CLUE_WEIGHTS, LINE_WEIGHTS, RELATED_FILE_WEIGHTS } from './lines/weights.js';
import { PASSAGE_WEIGHTS } from './questions/weights.js';
import type { Weights } from './signals.js';

export { parseQuery } from './chunks/query.js';
export { measureFiles } from './chunks/search-chunks.js';
export { measureDefinitions } from './definitions/reusable-definitions.js';
export { findLines } from './explore/find-lines.js';
export { rankLeads } from './explore/rank-leads.js';
export { measureChange } from './lines/related-lines.js';
export { measurePassages } from './questions/measure-passages.js';

export type Ranker = QueryShape | 'definitions' | 'lines' | 'question' | 'topic' | 'issue' | 'leads';

export const WEIGHTS: Record<Ranker, Weights<string>> = {
  ...FILE_WEIGHTS,
  ...PASSAGE_WEIGHTS,
  definitions: DEFINITION_WEIGHTS,
  leads: LEAD_WEIGHTS,
  lines: { ...RELATED_FILE_WEIGHTS, ...LINE_WEIGHTS, ...CLUE_WEIGHTS },
};

/** Not fitted, since no benchmark case wants a test, a document or a changed file, though users sometimes do. */
export const FIXED_SIGNALS: Record<Ranker, readonly string[]> = {
  symbol: [...Object.keys(KINDS_OF_FILE), 'named', 'meaning'],
  sentence: [...Object.keys(KINDS_OF_FILE), 'named'],
  report: Object.keys(KINDS_OF_FILE),
  trace: Object.keys(FILE_WEIGHTS.trace),
  question: ['pointedAt'],
  topic: ['pointedAt'],
  issue: ['pointedAt'],
  definitions: [],
  leads: ['asked'],
  lines: ['changedFile', 'test', 'foreign', 'usesBehaviour', 'misfit', 'calledUnfit', 'string', 'namesake', 'twin'],
};
