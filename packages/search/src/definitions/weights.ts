/** For a definition that an edit may use. A keyword score is BM25's, as a share of the best in the workspace. */
export const DEFINITION_WEIGHTS = {
  mentioned: 0.8, // How surely the instruction names it (gain 1.0)
  instructionMatch: 3.8, // Its keyword score for the instruction (48.8)
  selectionMatch: 0.7, // Its keyword score for the selection (0.9)
  nameSaid: 1.2, // The share of its name's words that are in the instruction or the selection (8.6)
  stemSaid: 0.9, // The share of its file's name that is in the instruction (6.3)
  likeSelection: 0.8, // How much the chunks most like the selection use its name (3.7)
  likeInstruction: 1.1, // How much the chunks most like the instruction use its name (7.2)
  likeFile: 0.8, // How much the files most like the edited one use its name (5.7)
  voted: 0.9, // Any of those chunks uses its name (6.8)
  popularity: 1.5, // The logarithm of the number of other files that use its name (10.2)
  ambiguity: -2.1, // The logarithm of the number of files that define its name (17.5)
  inReach: 0.4, // Its file is the edited one, is imported by it, or needs no import (1.6)
  nextToUsed: 2.6, // How near it is, in its file, to a definition that the selection uses (26.8)
  field: -3.4, // It is a field (10.6)
  type: -0.6, // It is a type (2.8)
  value: -1.3, // It is a constant, a variable or a macro (5.7)
  secondary: -3.2, // It is a declaration, an extension, a constructor or a module (9.4)
  hidden: -1, // It is not exported, and the edited file cannot see it (3.8)
  aside: -2.7, // It is in a test, an example or vendored code, and the edit is not (5.6)
  oneWord: -3.6, // Its name is a single word (12.3)
};

export type DefinitionSignal = keyof typeof DEFINITION_WEIGHTS;

/** Code that is like the edit votes for the names that it uses. */
export const VOTING = {
  chunks: 24,
  files: 12,
  inTest: 0.5, // The weight of a test's vote
  maxFilesUsingName: 200, // A name that more files use says nothing about which files are alike
};

/** How many definitions, names or files each kind of evidence adds to those that are measured. */
export const SHORTLIST = { byKeywords: 250, byVotes: 400, files: 20, ofOneName: 12 };

export const REUSE = {
  maxTerms: 40,
  minChanceOfUse: 0.5, // From this chance up, the selection uses the definition already
  alreadyInFile: 0.03, // Multiplies the odds of a name that the file has, for which most signals are high anyway
  maxAlreadyInFile: 8,
};
