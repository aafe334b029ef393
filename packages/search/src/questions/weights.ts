import type { Weights } from '../signals.js';

/** What is measured of a passage, from the words of a question. A keyword score is BM25's, as a share of the best. */
export type WordSignal =
  | 'match' // Its keyword score
  | 'definitionMatch' // That of the whole definition that it is part of
  | 'titleMatch' // The same for a report's first line alone
  | 'bestInFile' // Its keyword score among the passages of its own file, where the file's common words count for little
  | 'nameSaid' // The share of its definition's name that is in the question's first line
  | 'named' // How surely the question names its definition
  | 'namedTest' // The same, in a test
  | 'ownerNamed' // How surely the question names the type that it is a member of
  | 'pointedAt' // The question gives one of its lines, by number or word for word
  | 'file' // The log-odds of its file in a search, less those of the best file
  | 'fileIfUnnamed' // The same, as far as the question names no definition
  | 'fileUsed' // How much the best chunks of other files use its file's definitions
  | 'fileSize' // The logarithm of its file's length
  | 'size' // The logarithm of its length
  | 'parts' // The logarithm of the number of passages in its definition
  | 'function' // It is part of a function
  | 'comment' // The share of its lines that are comments
  | 'imports' // The share that are imports
  | 'test' // It is in a test
  | 'notCode'; // It is in a document or in data

/** What is measured of it by walking the code graph from the definitions that match best. */
export type GraphSignal =
  | 'callee' // They use its definition, or something that it implements
  | 'caller' // It uses them
  | 'neighbour'; // The passage before or after it matches well

export type PassageSignal = WordSignal | GraphSignal;

/** A `question` is one paragraph, and an `issue` has a title and a body. */
export type QuestionShape = 'question' | 'issue';

const QUESTION: Partial<Weights<PassageSignal>> = {
  caller: 3.2, // gain 15.1
  callee: 2.5, // gain 12.1
  ownerNamed: 1.8, // gain 10.2
  bestInFile: 2.1, // gain 8.5
  namedTest: 3.7, // gain 6.5
  fileUsed: 1, // gain 4.0
  parts: -0.6, // gain 3.6
  nameSaid: 1, // gain 3.4
  definitionMatch: 2.2, // gain 3.3
  function: 1, // gain 3.2
  named: 1.1, // gain 2.9
  fileSize: -0.3, // gain 2.8
  fileIfUnnamed: 0.4, // gain 2.3
  comment: -0.8, // gain 2.2
  neighbour: 0.9, // gain 1.8
  size: 0.3, // gain 1.0
  match: 1, // gain 0.7
  notCode: -1.4, // gain 0.6
  pointedAt: 3, // fixed
};

const ISSUE: Partial<Weights<PassageSignal>> = {
  match: 1,
  definitionMatch: 1.5,
  titleMatch: 1,
  bestInFile: 1.5,
  nameSaid: 1,
  named: 1,
  namedTest: 0,
  ownerNamed: 0.5,
  pointedAt: 1,
  file: 0.6,
  fileIfUnnamed: 0,
  fileUsed: 0,
  fileSize: -0.4,
  size: 0.8,
  parts: -0.2,
  function: 0.5,
  comment: -1,
  imports: -1,
  test: -2,
  notCode: -2,
  callee: 2,
  caller: 1,
  neighbour: 1,
};

export const PASSAGE_WEIGHTS: Record<QuestionShape, Partial<Weights<PassageSignal>>> = {
  question: QUESTION,
  issue: ISSUE,
};

export const SHORTLIST = {
  files: 12, // The best files of a search, all of whose passages are measured
  mentions: 12, // The files of so many definitions that the question names are added,
  minCertainty: 0.15, // if it names them at least this surely
  filesReached: 6, // And so many files that the walk leads to
};

export const WALK = {
  starts: 8, // The definitions from which it sets out
  maxUses: 150, // Read in each of them
  minChance: 0.25, // That a use means a definition
  minShareForCallers: 0.05, // Finding callers is slow, so a start needs this share of the starts' odds
  maxFilesUsing: 40, // The callers of a name that more files use say nothing
  maxImplementations: 5,
};
