import type { ClueSignal, Role } from './change.js';

/** For the file that a line is in. */
export const RELATED_FILE_WEIGHTS = {
  changedFile: -1, // It is one of the changed files (fixed)
  fileNames: 1.5, // How many of the change's rare names it holds (gain 6.6)
  together: 1.9, // How often it was committed together with a changed file (4.4)
  nearness: 1.2, // The share of a changed file's folders that it lies in too (2.0)
  counterpart: 1.1, // It has a changed file's name, as its test, its header or a port of it would (5.0)
  importsChange: 0.4, // It imports a changed file (0.8)
  importedByChange: 0.5, // A changed file imports it (1.8)
  stemInChange: 1, // The weight of its own name among the change's names (1.9)
  fileSize: -0.4, // The logarithm of its length (2.8)
  test: -2, // It is a test (fixed)
  foreign: -2, // It is in another language, an example or vendored (fixed)
};

/** The first six are each the squared rarity of the line's rarest name that has that `Role` in the change. */
export const LINE_WEIGHTS = {
  redefined: 3, // A name whose signature is changed or removed (gain 6.9)
  introduced: 0.8, // A name that the change defines (0.3)
  gone: 1.1, // A name that a hunk only removes (1.1)
  fresh: 0.7, // A name that a hunk only adds (0.5)
  tested: 2.1, // A name in a changed test (3.3)
  described: 2.2, // A name in a changed comment or document (3.5)
  names: 2.7, // The total weight of the change's names on the line (12.7)
  repeated: -0.3, // The logarithm of the number of its file's lines that hold its main name (7.7)
  oldIdiom: 0, // x
  newIdiom: 0, // x
  likeRemoved: 2.2, // Its similarity to the closest removed line (6.9)
  likeAdded: 1.6, // Its similarity to the closest added line (3.4)
  likeContextAround: 1.4, // The similarity of the lines around it to those around a hunk (5.2)
  chunk: 1.2, // Its chunk's BM25 score for the change, as a share of the best (2.9)
  homeNamed: 0.6, // The weight, in the change, of the name of the definition around it (1.3)
  inFunction: 0.7, // It is in a function (2.5)
  definition: -0.5, // It defines something (1.4)
  definesFresh: 1.1, // It defines a name that the change starts to use (1.0)
  nextToDefinition: 0.5, // A line near it defines one of the change's names (0.7)
  comment: -2.8, // It is a comment, and unlike any removed line (5.4)
  import: -2, // It is an import (2.6)
  length: 2.7, // The logarithm of its length (8.6)
};

/** Each is 1 for the only line that a question finds, and less the more lines it finds. */
export const CLUE_WEIGHTS: Record<ClueSignal, number> = {
  misfit: 4, // It seems not to fit the change, though that is not proven
  usesRetyped: 1, // It uses something whose signature or type changed
  usesBehaviour: 1, // It uses something that is newly deprecated, or throws something else
  usesGrown: 1, // It uses a type that has a new field
  usesEdited: 1, // It uses something whose body or value changed
  string: 1, // It holds a string that the change drops
  sibling: 1, // It handles a sibling of something new, and not that
  namesake: 1, // It is the header of another version of a function whose signature changed
  twin: 1, // It is where a twin of a changed function would need the same edit
};

export type RelatedFileSignal = keyof typeof RELATED_FILE_WEIGHTS;
export type LineSignal = keyof typeof LINE_WEIGHTS | ClueSignal;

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
export const SHORTLIST = { byNames: 30, byWords: 20, byHistory: 15, byClues: 30, others: 8, changed: 20 };

export const CO_CHANGE = {
  maxCommitFiles: 25, // A larger commit says nothing about which files belong together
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
  copy: 0.85, // From this similarity up, a line is a hit whatever its names mean
  minChanceOfOtherMeaning: 0.8, // A name must this surely mean another definition for its line to be left out
  minLogOdds: 5.8, // Under this, a line stays out even if nothing scores better
};
