import type { Weights } from '../signals.js';

/** A `report` is a bug report or pasted code. A `trace` is mostly stack frames or a compiler's messages. */
export type QueryShape = 'symbol' | 'sentence' | 'report' | 'trace';

/** What is measured of a file, for a query. A keyword score is BM25's, as a share of the best in the workspace. */
export type FileSignal =
  | 'bestChunk' // The keyword score of its best chunk
  | 'manyChunks' // The keyword scores of all its chunks together, in which only the good ones count for much
  | 'titleFile' // The keyword score of the whole file for a report's first line
  | 'coverage' // The share of the query's terms that are anywhere in it
  | 'quoted' // How many rare phrases of the query one of its chunks holds word for word
  | 'bestSymbol' // The keyword score of its best definition
  | 'meaning' // How near its nearest vector is to the query's
  | 'defines' // How surely the query names something that it defines
  | 'definesType' // The same for a type or a module
  | 'named' // The query has its path; less for each further frame of a stack trace
  | 'usedByMatches' // How much the best chunks of other files use its definitions
  | 'itsTests' // The keyword score of the tests that are named after it
  | 'stemSaid' // The share of its name that is in the query
  | 'folderSays' // The share of the query that is in the names of its folders, and not in its own
  | 'package' // The query spells out its package, such as `io.fits`
  | 'size' // The logarithm of its length
  | 'depth' // The logarithm of the number of parts in its path
  | 'test' // It is a test, and the query asks for none
  | 'example' // It is example code, and the query asks for none
  | 'prose' // It is a document, and the query asks for none
  | 'vendored' // It is a copy of another project's code
  | 'data'; // It is data or configuration

type FileWeights = Partial<Weights<FileSignal>>;

/** Fixed, since no benchmark case wants such a file, though users sometimes do. */
export const KINDS_OF_FILE = { test: -3, example: -2, vendored: -2, prose: -2, data: -2 } satisfies FileWeights;

const SYMBOL: FileWeights = {
  bestChunk: 0.8, // gain 0.2
  manyChunks: 2.4, // gain 3.6
  bestSymbol: 0.7, // gain 0.2
  stemSaid: 3.1, // gain 9.6
  defines: 2.2, // gain 2.2
  definesType: 1.8, // gain 1.5
  size: 1.3, // gain 0.5
  depth: -1.1, // gain 0.5
  named: 6, // fixed
  meaning: 1, // fixed: a lone word may be no name at all
  ...KINDS_OF_FILE,
};

const SENTENCE: FileWeights = {
  bestChunk: 0.8, // gain 0.6
  manyChunks: 2.3, // gain 11.5
  coverage: 0.5, // gain 0.4
  quoted: 0.9, // gain 3.0
  bestSymbol: 0.8, // gain 2.3
  meaning: 1.5, // gain 15.5
  stemSaid: 3.1, // gain 104.8
  folderSays: 3.7, // gain 5.5
  defines: 0.9, // gain 2.9
  usedByMatches: 0.7, // gain 4.8
  size: 1.6, // gain 2.5
  depth: -1.2, // gain 6.1
  named: 6, // fixed
  ...KINDS_OF_FILE,
};

const REPORT: FileWeights = {
  bestChunk: 2.4, // gain 6.9
  coverage: 2.2, // gain 4.5
  bestSymbol: 2.1, // gain 16.1
  stemSaid: 0.7, // gain 5.0
  named: 1.2, // gain 2.7
  quoted: 0.2, // gain 0.5
  titleFile: 2.8, // gain 8.9
  itsTests: 1.3, // gain 5.0
  usedByMatches: 0.7, // gain 3.6
  package: 1.1, // gain 3.1
  ...KINDS_OF_FILE,
};

export const FILE_WEIGHTS: Record<QueryShape, FileWeights> = {
  symbol: SYMBOL,
  sentence: SENTENCE,
  report: REPORT,
  // Fixed: a trace has no prose, so the files of its frames come first.
  trace: { ...REPORT, named: 12 },
};

/** What a chunk gains on its keyword score, to choose among the chunks of one file. */
export const CHUNK_WEIGHTS = {
  meaning: 0.8, // Its cosine similarity to the query
  symbol: 0.4, // The keyword score of a definition in it
  mentioned: 1, // How surely the query names a definition in it
  location: 1.5, // The query points to one of its lines
};

export const QUERY = {
  maxTerms: 48,
  maxSentenceWords: 30, // A longer query is a report
  minShareOfFrames: 1 / 3, // Of a trace's lines. Python adds a line of source to each frame, a heading and a message
  titleWeight: 2, // Added for a term in a report's first line
  joinedWeight: 0.5, // Of two words as one name: "session cookie" may mean `SessionCookie`
  phraseWords: { report: 4, other: 2 }, // How many words in a row make a quotation
  maxPhrases: 160,
  maxChunksOfPhrase: 30, // A phrase in more chunks than this is an idiom
};

export const FILE_SEARCH = {
  shortlist: 40, // Files measured for each kind of evidence, unless more results are asked for
  chunksFollowed: 12, // The best chunks, whose uses count towards `usedByMatches`
  maxDefiningFiles: 4, // A name that more files define is not followed
  prefixMatch: 0.7, // What a word of a path counts for where it only begins a term: `auth`, `authentication`
  minPrefix: 3, // In characters
  zeroMeaning: 0.95, // `meaning` is 0 at this share of the lowest similarity found, so the last hit still counts
  scorePerLogOdds: 0.5, // Turns a gap in log-odds between two files into a ratio of scores
  sameFile: 0.1, // The default of `ChunkSearch.sameFile`
  minCertaintyToName: 0.5, // A hit's reason says "defines" from this certainty up
};

export const SIMILAR_CHUNKS = {
  maxTerms: 32,
  ranksFused: 100,
  fusion: { keywords: 2, vectors: 1, damping: 10 }, // For reciprocal rank fusion
  fullStrength: 1.5, // About the BM25 strength of a term in a chunk that holds it a few times
};
