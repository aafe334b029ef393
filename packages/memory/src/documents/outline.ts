/** A document as lines of plain text, whatever its format. */
export interface Outline {
  readonly title?: string;
  readonly lines: readonly Line[];
  /** These are the file's own lines, so a passage can be cited by their numbers. */
  readonly isVerbatim?: boolean;
  readonly warnings?: readonly string[];
}

export interface Line {
  readonly text: string;
  /** Set on a heading. The outermost have the lowest. */
  readonly level?: number;
  readonly page?: number;
}
