/** A document as lines of plain text, whatever its format. */
export interface ParsedDocument {
  readonly title?: string;
  readonly lines: readonly Line[];
  /** `lines` are the file's own lines, so a passage can be cited by their numbers. */
  readonly hasSourceLines?: boolean;
  readonly warnings?: readonly string[];
}

export interface Line {
  readonly text: string;
  /** Set on a heading: 1 for the outermost. */
  readonly level?: number;
  readonly page?: number;
}
