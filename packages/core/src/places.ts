/** Somewhere that a change broke, or that probably needs the same change. */
export interface Place {
  readonly path: string;
  /** The root of the other repository that it is in, which `path` starts with. */
  readonly repository?: string;
  /** The use itself; for a type that lacks a member, the line of its name; for a `match` or `switch`, its first line. */
  readonly line: number;
  /** The definition around it. */
  readonly symbol?: string;
  /** `breaks`: it is certainly wrong now. `check`: it probably needs the same change. */
  readonly certainty: Certainty;
  readonly kind: PlaceKind;
  readonly reason: string;
  /** Where in the change the reason lies. */
  readonly cause: Cause;
  /** The text of the line, trimmed. */
  readonly code: string;
}

export const CERTAINTIES = ['breaks', 'check'] as const;

export type Certainty = (typeof CERTAINTIES)[number];

export type PlaceKind =
  | 'call' // A call or construction that no longer fits
  | 'removed' // A use of something removed, moved or no longer exported
  | 'member' // A type that lacks a required member
  | 'override' // Another version of a function whose signature changed
  | 'match' // A `match` or `switch` without the new variant
  | 'diagnostic' // An error that a language server newly reports
  | 'use' // A use of something that changed
  | 'idiom' // Code of the kind that the change replaced elsewhere
  | 'sibling' // It handles a sibling of something new, and not that
  | 'string' // A string that the change left behind
  | 'twin' // A copy or counterpart of the changed code
  | 'together' // Its file usually changes with a changed one
  | 'related' // It has a name of the change's, or resembles its code
  | 'words'; // It only shares words with the change

export interface Cause {
  readonly path: string;
  readonly line: number;
}

/** A test that runs changed code, directly or through other functions. */
export interface ReachingTest {
  readonly path: string;
  readonly name: string;
  readonly line: number;
}
