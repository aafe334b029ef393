import type { ClueSignal } from '@germane/search/internal';

export const DEFAULT_PLACES: number = 10;

export const PLACES = {
  minLogOdds: 8, // Under this, a line is named only for one of the clues below
  maxBehind: 6, // The same for a line whose log-odds are this far under the best line's
  alwaysNamed: [
    'misfit',
    'calledUnfit',
    'usesRetyped',
    'usesBehaviour',
    'string',
    'sibling',
    'namesake',
    'twin',
  ] as ClueSignal[],
  near: 5, // A reader who is sent to a line sees this many on each side of it
  temperature: 1.4, // Divides log-odds, because the ranker is too sure of its first lines
  ownLine: 0.3, // How much more a line counts for itself than for its neighbours
  most: 200, // The lines that are chosen among
  beforeCompanions: 3, // The ranked places that come before a file that only its history speaks for
};

/** A file is a companion of a changed one if it was in this many of that file's commits, and in this share of them. */
export const COMPANIONS = { minCommits: 3, minShare: 0.8, maxCommitFiles: 25 };
