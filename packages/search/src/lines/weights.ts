import type { ClueSignal, Role } from './change.js';

/** For the file that a line is in. */
export const RELATED_FILE_WEIGHTS = {
  changedFile: -2, // It is one of the changed files (fixed)
  fileNames: 1.1, // How many of the change's rare names it holds (gain 8)
  together: 2.4, // How often it was committed together with a changed file (15)
  recent: 1, // How few commits ago it last changed (5)
  nearness: 1.9, // The share of a changed file's folders that it lies in too (12)
  counterpart: 0.7, // It has a changed file's name, as its test, its header or a port of it would (4)
  importedByChange: 0.5, // A changed file imports it (4)
  stemInChange: 0.8, // The weight of its own name among the change's names (3)
  fileSize: -0.4, // The logarithm of its length (8)
  test: -2.5, // It is a test (fixed)
  foreign: -2.5, // It is in another language, an example or vendored, and holds no string that the change drops (fixed)
};

/** The first four are each the squared rarity of the line's rarest name that has that `Role` in the change. */
export const LINE_WEIGHTS = {
  redefined: 1.3, // A name whose signature is changed or removed (gain 2)
  introduced: 1.1, // A name that the change defines (1)
  tested: 1, // A name in a changed test (1)
  described: 1.8, // A name in a changed comment or document (4)
  names: 1, // The total weight of the change's names on the line (4)
  repeated: -0.3, // The logarithm of the number of its file's lines that hold its main name (13)
  copies: -0.7, // The logarithm of the number of measured lines with its text (9)
  oldIdiom: 3.5, // It has a run of tokens that a hunk takes out: the root of the share of such lines that were edited (45)
  oldHabit: 2.2, // That share, for a run that several hunks take out (9)
  newIdiom: 2.5, // That share, for a run that a hunk puts in (18)
  likeRemoved: 1.3, // Its similarity to the closest removed line (5)
  likeAdded: 2.3, // Its similarity to the closest added line (17)
  likeContextAround: 1.9, // The similarity of the lines around it to those around a hunk (20)
  chunk: 1.9, // Its chunk's BM25 score for the change, as a share of the best (18)
  inFunction: 0.8, // It is in a function (8)
  inSignature: -1.2, // It is in the header of the definition around it (15)
  definesFresh: 2.3, // It defines a name that the change starts to use (10)
  definesGone: 1.6, // It defines a name that the change stops using (8)
  call: 0.8, // It has a parenthesis (11)
  comment: -3.7, // It is a comment, and unlike any removed line (9)
  import: -2.3, // It is an import (4)
  length: 2.6, // The logarithm of its length (17)
};

/** Each is 1 for the only line that a question finds, and less the more lines it finds. Rare clues are not fitted. */
export const CLUE_WEIGHTS: Record<ClueSignal, number> = {
  usesRetyped: 3.3, // It uses something whose signature or type changed (gain 28)
  usesGrown: 1.3, // It uses a type that has a new field (1)
  usesEdited: 0.8, // It uses something whose body or value changed (1)
  sibling: 2.3, // It handles a sibling of something new, and not that (4)
  usesBehaviour: 2, // It uses something that is newly deprecated, or throws something else (fixed)
  misfit: 2, // It seems not to fit the change, though that is not proven (fixed)
  calledUnfit: 3, // It defines a function that a new call does not fit (fixed)
  string: 2, // It holds a string that the change drops (fixed)
  namesake: 2, // It is the header of another version of a function whose signature changed (fixed)
  twin: 2, // It is where a twin of a changed function would need the same edit (fixed)
};

export type RelatedFileSignal = keyof typeof RELATED_FILE_WEIGHTS;
export type LineSignal = keyof typeof LINE_WEIGHTS;

/** How much a name in each role says about where else to look. A name's weight is this times its squared rarity. */
export const ROLE_WEIGHTS: Record<Role, number> = {
  redefined: 3,
  introduced: 2,
  gone: 2,
  enclosing: 1.5,
  fresh: 1,
  kept: 1,
  tested: 0.5,
  described: 0.4,
  nearby: 0.3,
};

/** How many files each kind of evidence adds to those whose every line is read. */
export const SHORTLIST = { byNames: 20, byWords: 10, byHistory: 10, byClues: 20, others: 5, changed: 20 };

export const CO_CHANGE = {
  maxCommitFiles: 25, // A larger commit says nothing about which files belong together
  ageOfUnseen: 2000, // The age, in commits, of a file that none of them changed
  halfLife: 600, // A commit this many commits back counts half
};

export const RELATED_LINES = {
  maxTerms: 120,
  partOfName: 0.3, // The weight of one word of a compound name, against the whole name
  near: 3, // The lines on each side that count as around a line
  minShared: 0.08, // A line that shares less weight than this with the change is not measured
  maxLinesMeasured: 2500,
  maxCluesInFile: 60,
  smoothing: 0.25, // Keeps a line of one or two common words from being a perfect match
  similar: 0.6, // From this similarity up, a hit's reason is that it resembles a removed line
  idiom: 0.2, // From this share up, it is that the line has an old idiom
  maxNamesakes: 3, // A single word that names more definitions than this is no reason for a hit
  copy: 0.85, // From this similarity up, a line is a hit whatever its names mean
  minChanceOfOtherMeaning: 0.8, // A name must this surely mean another definition for its line to be left out
  minLogOdds: 6.5, // Under this, a line stays out even if nothing scores better
};
