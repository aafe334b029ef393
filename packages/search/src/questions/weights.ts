import type { Weights } from '../signals.js';

/** What is measured of a passage, from the words of a question. A keyword score is BM25's, as a share of the best. */
export type WordSignal =
  | 'definitionMatch' // The keyword score of the whole definition that it is part of
  | 'vocabularyMatch' // The same, where a word counts as far as the workspace uses it in names and signatures
  | 'coverage' // The share of the question's terms that are anywhere in that definition
  | 'codeMatch' // Its own keyword score, for only the words that the question writes as code
  | 'bestInFile' // Its keyword score among the passages of its file, where that file's common words count for little
  | 'nameSaid' // The share of its definition's name that is in the question's first line
  | 'named' // How surely the question names its definition
  | 'namedTest' // The same, for a test that has no namesake in the source
  | 'ownerNamed' // How surely the question names the type that it is a member of
  | 'typeInFile' // How surely the question names any type in its file
  | 'pointedAt' // The question gives one of its lines by number
  | 'file' // The log-odds of its file in a search, less those of the best, as far as the question names no definition
  | 'fileUsed' // How much the best chunks of other files use its file's definitions
  | 'fileSize' // The logarithm of its file's length
  | 'size' // The logarithm of its length
  | 'parts' // The logarithm of the number of passages in its definition
  | 'function' // It is part of a function
  | 'branches' // How many of its lines start a condition or a loop, up to a third
  | 'comment' // The share of its lines that are comments
  | 'test' // It is in a test
  | 'notCode'; // It is in a document or in data

/** What is measured of it afterwards, from the definitions that match best. */
export type GraphSignal =
  | 'callee' // They use its definition, or something that it implements
  | 'caller' // It uses them
  | 'neighbour'; // The passage before or after it matches well

export type PassageSignal = WordSignal | GraphSignal;

/** A `question` is a paragraph that names a definition, a `topic` one that names none, and an `issue` has a title and a body. */
export type QuestionShape = 'question' | 'topic' | 'issue';

const QUESTION: Partial<Weights<PassageSignal>> = {
  ownerNamed: 2.1, // gain 14.3
  bestInFile: 2.1, // gain 12.8
  definitionMatch: 2.3, // gain 8.2
  callee: 2, // gain 7.9
  caller: 2.7, // gain 7.7
  namedTest: 4.1, // gain 7.6
  size: 0.6, // gain 5.4
  named: 1.2, // gain 3.8
  neighbour: 1.2, // gain 3.5
  nameSaid: 0.9, // gain 3.2
  fileUsed: 0.8, // gain 3.0
  file: 0.5, // gain 2.4
  parts: -0.4, // gain 2.3
  comment: -0.8, // gain 2.3
  function: 0.7, // gain 2.0
  fileSize: -0.2, // gain 2.0
  codeMatch: 0.7, // gain 1.5
  branches: 0.5, // gain 0.9
  notCode: -1.4, // gain 0.7
  pointedAt: 4, // fixed
};

const TOPIC: Partial<Weights<PassageSignal>> = {
  file: 0.6, // gain 14.4
  callee: 2.5, // gain 13.6
  size: 0.7, // gain 5.3
  caller: 2.3, // gain 4.9
  comment: -1.5, // gain 3.4
  bestInFile: 1.1, // gain 3.1
  fileSize: -0.4, // gain 2.9
  nameSaid: 0.9, // gain 2.6
  branches: 0.9, // gain 2.0
  notCode: -1.9, // gain 1.4
  fileUsed: 0.4, // gain 0.5
  definitionMatch: 0.9, // gain 0.3
  coverage: 0.8, // gain 0.3
  vocabularyMatch: 0.6, // gain 0.2
  pointedAt: 4, // fixed
};

const ISSUE: Partial<Weights<PassageSignal>> = {
  size: 1, // gain 6.3
  callee: 1.7, // gain 4.5
  bestInFile: 1.5, // gain 4.4
  named: 1.8, // gain 4.1
  file: 0.4, // gain 2.6
  vocabularyMatch: 1.3, // gain 2.1
  comment: -1.4, // gain 1.7
  branches: 0.9, // gain 1.7
  notCode: -1.9, // gain 1.6
  neighbour: 1.2, // gain 1.4
  fileSize: -0.3, // gain 1.4
  typeInFile: 1.6, // gain 1.3
  codeMatch: 0.9, // gain 1.1
  nameSaid: 0.8, // gain 1.0
  ownerNamed: 1.2, // gain 0.9
  test: -1.5, // gain 0.9
  caller: 1.4, // gain 0.8
  pointedAt: 1.5, // fixed
};

export const PASSAGE_WEIGHTS: Record<QuestionShape, Partial<Weights<PassageSignal>>> = {
  question: QUESTION,
  topic: TOPIC,
  issue: ISSUE,
};

/** A paragraph is a `question` if it names a definition at least this surely. */
export const MIN_CERTAINTY_OF_QUESTION = 0.15;

export const SHORTLIST = {
  files: 8, // The best files of a search, all of whose passages are measured
  mentions: 12, // The files of so many definitions that the question names are added,
  minCertainty: 0.15, // if it names them at least this surely
  filesReached: 3, // And so many files that the walk leads to
};

export const WALK = {
  starts: 8, // The definitions from which it sets out
  minShare: 0.04, // A start with less of the starts' odds lifts nothing far enough to be shown
  uses: 100, // The names that are resolved, which the starts divide by their odds
  minChance: 0.25, // That a use means a definition
  minShareForCallers: 0.12, // Finding callers is slow, so a start needs this share of the starts' odds
  maxFilesUsing: 40, // The callers of a name that more files use say nothing
  maxImplementations: 5,
};
