import type { ClueSignal } from '@germane/search/internal';

export const DEFAULT_PLACES: number = 10;

export const PLACES = {
  minLogOdds: 7, // Under this, a line is named only for one of the clues below
  alwaysNamed: ['misfit', 'usesRetyped', 'usesBehaviour', 'string', 'namesake', 'twin'] as ClueSignal[],
  near: 4, // A line this close to a better one is part of the same place
  neighbour: 0.5, // The share of such a line's odds that the place gains
  sameFile: 0.5, // A file's nth place has its odds divided by n to this power
  beforeCompanions: 3, // The ranked places that come before a file that only its history speaks for
};

/** A file is a companion of a changed one if it was in this many of that file's commits, and in this share of them. */
export const COMPANIONS = { minCommits: 3, minShare: 0.8, maxCommitFiles: 25 };
