// What the sources' candidates are worth, and the least evidence that makes one. A relevance is from 0 to 1, on one scale
// for all sources. A chance is the name resolver's. Limits on work and on length stay with the code that they limit.

export const EDIT_DEFINITIONS = {
  used: 0.5, // The selection uses it
  usedInSameFile: 0.15,
  overridden: 0.5, // The selection overrides it
  soleImplementation: 0.4, // The selection calls it through an interface
  named: 0.4, // The instruction names it
  singledOut: 1, // It is one of at most two functions that the instruction surely names
  reusable: 20, // Multiplies the chance that the edit will use it. A reader needs one line of this list more often than any excerpt
  mostReusable: 0.35, // Under the weights above, whose reasons say more
  minChanceForBody: 0.25, // From this chance up, the body of a function that the instruction touches on is offered
  signature: 0.88, // What a signature is worth, as a share of the whole definition, where code is to be written
  idleBody: 0.97, // The same for a function that the selection uses and the instruction does not touch on
  tellingBody: 0.7, // What a signature is worth where the body matters: a type's, or one that the instruction touches on
  minCertainty: { perhapsUsed: 0.2, used: 0.5, named: 0.5, singledOut: 0.9 },
};

/** The other users of a variable or field that the selection touches. They divide this among them. */
export const SHARED_STATE = {
  changed: 0.8, // The selection changes it
  read: 0.06,
  farFromCursor: 0.3, // Multiplies those, where the user pointed at another part of the selection
  widespread: 0.3, // Multiplies those, where many files use the name
};

export const EDIT_EXAMPLES = {
  first: 0.5, // The best example of similar code; later ones fall with the square of their rank
  goodOverlap: 0.4, // An example that shares less with the query is worth less, by the square
  minOverlap: 0.2, // One that shares less than this is left out, unless its meaning is close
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
  firstUseOfBody: 0.15, // The same where the signature is not selected, so that callers seldom matter
  minChanceOfUse: 0.3,
  firstTest: 0.4, // It is 1 where the edit is to write a test
  wordNotInCode: 0.1, // In choosing a test, the weight of a word of the instruction that the selection lacks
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
  enclosing: { source: 0.15, other: 0.01 }, // The definition around a hunk
  firstTest: 0.03,
};

export const REVIEW_DEFINITIONS = {
  newlyUsed: 0.05, // An added line uses it, and no removed line did
  stillUsed: 0.02,
  inTest: 0.01,
  notCalled: 0.4, // Multiplies those where the use is not a call
  minChance: 0.4,
};

export const RELATED_CODE = {
  scale: 4, // Relevance is `scale * chance ** power`, at most 1
  power: 0.75, // Under 1, because the ranker is too sure of its first lines
  repeatInTest: 0.02, // Multiplies the chance of each further line in an excerpt of a test
  halvedAfter: { ofOneName: 10, inTests: 2, inChangedFiles: 3 }, // After so many of a kind, the next is worth half
  excerpts: { least: 40, perLineOfCode: 10, perLineOfTest: 2 }, // A small change gets few, whatever the budget
};

export const RISKS = {
  broken: 1, // The first place that certainly breaks
  suspect: 0.2, // The first that needs a check, where the ranker of lines has not scored it
  halvedAfter: 5, // The place of this rank is worth half
};

export const ASK = {
  scale: 4, // Multiplies a definition's chance of holding the answer
  // It is higher where a route gives the answer, and with a log, whose many words match by accident.
  minChance: { usual: 0.002, besideFlow: 0.01, withLog: 0.02, besideLibrary: 0.1 },
  leastIfTied: 0.5, // Multiplies those where a name or the graph ties a definition to the question
  maxTests: 2,
  maxUndividedLines: 24, // A definition of no more lines is shown whole or not at all
  minChancePerPassage: 0.001, // A longer one is offered with no more passages than its chance holds of this
  inPart: 0.85, // Multiplies the worth of a definition's best passages, so that a short one is shown whole
  earlierQuestions: 0.3, // Multiplies the hits for the earlier questions, unless this one refers back to them
  named: 0.1, // The outline of a definition that the question names, however it ranks
  minCertainty: 0.6, // For that
  minCertaintyOfEnd: 0.3, // For a function to count as the end of a flow that the question names
  stepOfFlow: 0.6, // A function on the chain of calls between two ends that the question gives
  stepOfLooseFlow: 0.1, // The same where the ends are only the best matches
  commit: 0.5, // The commit that wrote most of the best match, for a question that asks why
  minShareForHistory: 0.4, // The second match's commits are read if it has this share of the first one's chance
};

export const OVERVIEW = { readme: 1, map: 1, design: 0.5, manifest: 0.25, firstEntryPoint: 0.3 };

export const LIBRARIES = {
  called: 0.25, // An edit's selection calls it. Under a workspace definition's, since a model knows many libraries
  otherwiseUsed: 0.05,
  named: 4, // The question names it. Over 1, so that its long doc comment comes before any search result
  firstUse: 0.3, // The workspace's first use of that
};

export const OUTLINE = {
  least: 0.01, // Added for every definition
  users: { added: 0.25, full: 100 }, // A weight grows with the square root of the files that use the name, up to `full`
  minorKind: 0.15, // Multiplies a field, a variable, a constant or an extension
  hidden: 0.2, // Multiplies one that is not exported
  member: 0.4, // Multiplies one inside another definition
  notSource: 0.05, // Multiplies one in a test, an example or vendored code
  sameFile: 0.85, // In a folder's outline, multiplies again for each further definition of one file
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

export const EXPLORE = {
  scale: 5, // Turns a lead's chance into its relevance
  least: 0.005, // Any match has this relevance, so that it is shown if there is room
  minChance: 0.002, // A less likely passage is left out even where there is room, apart from its matches
  minChanceOfTie: 0.001, // The same for the line that links it
  matchAlone: 0.45, // The worth of a passage's matches without the rest of it
  tieAlone: 0.25, // The same for the line that links it
  whole: 1.3, // What a whole function is worth, against the sum of its passages
  soughtWhole: 2.5, // The same, where a sought text is on the line of its name
};
