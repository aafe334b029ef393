/** One thing that a reply asks for. */
export type Edit = Block | Hunk | FileOperation | CodeBlock;

/** What the reply says of an edit's file. With neither a path nor a mention, it is that of the edit before. */
export interface Naming {
  readonly path?: string;
  /** Words of the prose that may be paths. They count only if such files exist. */
  readonly mentions?: readonly string[];
  /** Those of them in a sentence that speaks of making a file. */
  readonly newMentions?: readonly string[];
  /** Those of them that the prose gives as the place of the edit, as in "now in b.py" but not "as in b.py". */
  readonly addressed?: readonly string[];
  /** The last line of prose before the edit. */
  readonly sentence?: string;
  /** Where the edit is said to start, in the file as it was. */
  readonly line?: number;
}

export interface Block extends Naming {
  readonly kind: 'block';
  /** The lines between the SEARCH and REPLACE markers. */
  readonly body: readonly string[];
  /** Indexes of the `=======` lines. One divides SEARCH from REPLACE, and any others are the file's own text. */
  readonly dividers: readonly number[];
}

export interface Hunk extends Naming {
  readonly kind: 'hunk';
  readonly rows: readonly Row[];
  /** Whether the file is to end with a newline, where the hunk says so. */
  readonly finalNewline?: boolean;
  /** The text after `@@`: lines above the hunk, such as its class and its function, the outermost first. */
  readonly anchors?: readonly string[];
  /** The counts in its header are correct. */
  readonly isCounted?: boolean;
  /** The patch says `*** End of File` after it. */
  readonly endsFile?: boolean;
}

/** A fence with plain code. It may be a whole file, a part of one or an example: only the files can tell. */
export interface CodeBlock extends Naming {
  readonly kind: 'code';
  readonly lines: readonly string[];
  /** The first word of the fence's info string. */
  readonly language: string;
  /** The comment in which the block names its file. It is not among the lines. */
  readonly pathComment?: { readonly text: string; readonly index: number };
  /** Why the block cannot be trusted as it was read. It follows the block's name in a message. */
  readonly doubt?: string;
  readonly replyLine: number;
}

/** A rename or a creation comes before its file's hunks, and a deletion after them. */
export type FileOperation = Naming & { readonly path: string } & (
    | { readonly kind: 'create'; readonly executable: boolean }
    | { readonly kind: 'delete'; readonly listsLines: boolean }
    /** A rename that is only implied, by a header with two names, counts if no file has the new name. */
    | { readonly kind: 'rename'; readonly oldPath: string; readonly isImplied: boolean }
  );

export interface Row {
  readonly mark: ' ' | '-' | '+';
  readonly text: string;
  /** An empty line with no mark. It reads as context, but may have lost a `+`. */
  readonly isBare?: boolean;
}

/** The result of parsing some lines of a reply. A fault is not thrown, since it does not count inside reasoning. */
export interface ParsedLines {
  /** The index of the first line after it. */
  readonly end: number;
  readonly edits?: readonly Edit[];
  readonly warnings?: readonly string[];
  readonly fault?: Fault;
}

export interface Fault {
  /** Completes a sentence that starts with "The reply". */
  readonly reason: string;
  readonly remedy: string;
}

export const ASK_AGAIN = 'Ask the model again, or correct the reply.';
export const ASK_FOR_ALL = 'Copy the whole reply, or ask for a smaller change.';
export const ASK_FOR_EDITS = 'Ask for SEARCH/REPLACE blocks, a unified diff, or whole files under their paths.';
