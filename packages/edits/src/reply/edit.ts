/** One thing that a reply asks for. */
export type Edit = Block | Hunk | FileOperation;

/** What the reply says of an edit's file. With neither a path nor a mention, it is that of the edit before. */
export interface Naming {
  readonly path?: string;
  /** Words of the prose that may be paths. Only the files can tell. */
  readonly mentions?: readonly string[];
  /** Those of them in a sentence that speaks of making a file. */
  readonly newMentions?: readonly string[];
  /** Where the edit is said to start, in the file as it was. */
  readonly line?: number;
}

export interface Block extends Naming {
  readonly kind: 'block';
  /** All between the SEARCH and REPLACE markers. */
  readonly body: readonly string[];
  /** Indexes of the lines that may part the two. The others are the file's own text. */
  readonly dividers: readonly number[];
}

export interface Hunk extends Naming {
  readonly kind: 'hunk';
  readonly rows: readonly Row[];
  /** Whether the file is to end with a newline, where the hunk says so. */
  readonly finalNewline?: boolean;
}

/** A rename stands before its file's hunks, a creation too, and a deletion after them. */
export type FileOperation = Naming & { readonly path: string } & (
    | { readonly kind: 'create'; readonly executable: boolean }
    | { readonly kind: 'delete'; readonly listsLines: boolean }
    /** One that is implied, by a header with two names, counts only if the new name is free. */
    | { readonly kind: 'rename'; readonly oldPath: string; readonly isImplied: boolean }
  );

export interface Row {
  readonly mark: ' ' | '-' | '+';
  readonly text: string;
}

/** What a reader made of some lines. Trouble is a value, since it does not count if it proves to be reasoning. */
export interface Passage {
  /** The index of the first line after it. */
  readonly end: number;
  readonly edits?: readonly Edit[];
  readonly warnings?: readonly string[];
  readonly fault?: Fault;
}

export interface Fault {
  /** Goes on from "The reply". */
  readonly reason: string;
  readonly remedy: string;
}

export const ASK_AGAIN = 'Ask the model again, or correct the reply.';
export const ASK_FOR_ALL = 'Copy the whole reply, or ask for a smaller change.';
