import type { LineRange, Span } from './positions.js';

/** Something that could go into a prompt. */
export interface Candidate {
  readonly source: string;
  readonly priority: Priority;
  /** Roughly the chance, from 0 to 1, that the model needs it. */
  readonly relevance: number;
  /** Why it was proposed, for the receipt. */
  readonly reason: string;
  /** What the model should know about it, in a few words. Found code without one is shown under its `reason`. */
  readonly note?: string;
  /** The file that its renderings show, or that their text is about. */
  readonly listing?: Listing;
  /** The most complete first. */
  readonly renderings: readonly Rendering[];
  /** The hunk that it explains. */
  readonly beside?: Span;
  /** It shows something that the change under review may have broken. */
  readonly risk?: boolean;
}

/** `fixed` is never cut. `subject` is the selection or diff, `named` what the user added, `recent` the last turns. */
export const PRIORITIES = ['fixed', 'subject', 'named', 'recent', 'found'] as const;
export type Priority = (typeof PRIORITIES)[number];

export type Detail = 'full' | 'excerpt' | 'skeleton' | 'signature';

/** One way to show a candidate: lines of its listing, or a text. */
export interface Rendering {
  readonly detail: Detail;
  /** The share of the candidate's relevance that this keeps, from 0 to 1. */
  readonly worth: number;
  readonly ranges?: readonly LineRange[];
  readonly text?: string;
  /** Its first lines are useful without the rest. */
  readonly cuttable?: boolean;
  /** It is one line, or a signature, in a list of all that its source found with the same `note`. */
  readonly listed?: boolean;
}

/** A file as a prompt shows it. A selection or a diff is a set of marks on its lines. */
export interface Listing {
  readonly path: string;
  readonly language: string;
  /** Line 1 is at index 0. Only the lines in a rendering's ranges need be present. */
  readonly lines: readonly string[];
  readonly marks?: ReadonlyMap<number, LineMark>;
  /** The lines that a change took out, by the number of the line that now follows them. */
  readonly removed?: ReadonlyMap<number, readonly string[]>;
  /** The lines come from another version of the file, so they are never merged with other ranges of that path. */
  readonly detached?: boolean;
}

export type LineMark = 'selected' | 'added' | 'removed';

/** What a prompt shows of the candidates. No line of a file is in two blocks. */
export interface Layout {
  readonly blocks: readonly Block[];
  /** The parts of the subject, and of what the user named, that did not fit. */
  readonly shortfalls: readonly Shortfall[];
}

/** One run of lines, or one text. */
export interface Block {
  /** The candidate that decides where the block stands. */
  readonly owner: Candidate;
  /** The candidate that decides it instead, because it shows the header that these lines belong under. */
  readonly host?: Candidate;
  /** Every candidate that it shows, the owner first. */
  readonly members: readonly Candidate[];
  readonly range?: LineRange;
  readonly text?: string;
  /** The lines after it were cut to fit. */
  readonly cut?: boolean;
  /** It stands in a list. */
  readonly listed?: boolean;
}

export interface Shortfall {
  readonly source: string;
  readonly path: string;
  readonly shown: 'partly' | 'not at all';
}
