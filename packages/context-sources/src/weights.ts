// What the sources' candidates are worth, and the least evidence that makes one. A relevance is from 0 to 1, on one scale
// for all sources. A chance is the name resolver's. Limits on work and on length stay with the code that they limit.

export const EDIT_DEFINITIONS = {
  used: 0.5, // The selection uses it
  usedInSameFile: 0.15,
  overridden: 0.5, // The selection overrides it
  named: 0.4, // The instruction names it
  singledOut: 1, // It is one of at most two functions that the instruction surely names
  reusable: 3, // Multiplies the chance that the edit will use it
  minCertainty: { named: 0.5, singledOut: 0.9 },
};

export const EDIT_EXAMPLES = {
  first: 0.5, // The best example of similar code; later ones fall with the square of their rank
  goodOverlap: 0.4, // An example that shares less with the query is worth less in proportion
  minOverlap: 0.15, // One that shares less than this is left out, unless its meaning is close
  closeMeaning: 0.6, // A cosine similarity
  minChanceOfType: 0.5, // For a type that an example uses
};

export const EDIT = {
  surroundings: 1, // The rest of the function around the selection
  enclosingSignatures: 0.8,
  imports: 0.5, // The import lines that the selection needs
  metadata: 0.8, // The file's language, indentation and encoding
  dependencies: 0.15,
  firstUse: 0.3, // The best use of what the selection defines
  minChanceOfUse: 0.3,
  firstTest: 0.25, // It is 1 where the edit is to write a test
  minOverlapOfTest: 0.12, // For a test that is found by its words alone
};

/** The index already shows what the workspace defines, so a server adds most about libraries and inferred types. */
export const SERVER_TYPES = { type: 0.45, hover: 0.25, hoverOfIndexed: 0.05 };

/** A hunk's relevance is the sum of these. The kinds of file lie further apart than the rest can bridge. */
export const HUNKS = {
  file: { source: 0.85, otherCode: 0.52, deletedOrNotCode: 0.19 },
  // The core defines what other hunks name. An edge changes only imports or comments, or repeats an earlier hunk's edit.
  part: { core: 0.15, ordinary: 0.08, edge: 0 },
  size: 0.17, // The most that a hunk loses for its length, so that one large hunk cannot keep out the rest
  largeLines: 400,
};

export const REVIEW = {
  enclosing: { source: 0.4, other: 0.05 }, // The definition around a hunk
  firstTest: 0.1,
};

export const REVIEW_DEFINITIONS = {
  newlyUsed: 0.12, // An added line uses it, and no removed line did
  stillUsed: 0.02,
  inTest: 0.01,
  notCalled: 0.4, // Multiplies those where the use is not a call
  minChance: 0.4,
};

export const RELATED_CODE = {
  scale: 4, // Relevance is `scale * chance ** power`, at most 1
  power: 0.75, // Under 1, because the ranker is too sure of its first lines
  halvedAfter: { ofOneName: 10, inTests: 2, inChangedFiles: 3 }, // After so many of a kind, the next is worth half
  excerpts: { least: 20, perLineOfCode: 10, perLineOfTest: 2 }, // A small change gets few, whatever the budget
};

export const RISKS = {
  summary: 0.9, // The old and the new signature, with the list of untouched uses
  summaryWithoutUses: 0.05,
  site: 0.6, // The first untouched use
  siteInTest: 0.04,
  minChance: 0.55, // A less certain use is left to the search for related lines
};

export const ASK = {
  sameFile: 0.7, // Near 1, since an answer usually needs several parts of one file
  minScore: 0.06, // As a share of the best hit's
  minScoreWithLog: 0.25, // Higher, since a log's many words match by accident
  earlierQuestions: 0.3, // Multiplies the hits for the earlier questions, unless this one refers back to them
  minCertainty: 0.4, // For a definition that the question names
  called: 0.02, // A definition that one of the best hits calls
  minChanceOfCall: 0.6,
};

export const INSTRUCTIONS = {
  whole: 0.5, // A short file
  aboutCode: 0.2, // A section of a long file, under a heading about writing code
  other: 0.003,
  forQuestion: 0.15, // Multiplies those, since an answer writes no code
};

export const STORED = {
  passageByTopic: 0.3, // Multiplies a passage that matches names in the code, and not the user's words
  olderMemory: 0.5, // Under 1, since an old turn is less reliable than code that matches as well
  minCertaintyOfMention: 0.6, // For a turn to count as being about a definition
};

export const ANY_TASK = {
  diagnostic: { error: 1, warning: 0.6 },
  history: 0.08,
  failedRequest: 0.5, // A line that spells the path of a browser's failed request
  minChanceOfDefinition: 0.08, // For a definition that some lines use
  minChanceInTest: 0.4, // For a test to count as using a definition
};
