/** The files of a workspace at one moment. All its text has passed the workspace gate. */
export interface Snapshot {
  readonly kind: 'work-tree' | 'staged' | 'commit';
  /** The commit itself, or the one that the tree builds on. Absent without git or before the first commit. */
  readonly commit?: string;
  /** Path to content hash, sorted by path. The hash is git's blob id, so all kinds of snapshot agree on it. */
  readonly files: ReadonlyMap<string, string>;
  /** Paths that git lists, but that the gate refused without reading them. */
  readonly skipped: readonly SkippedFile[];
  /** Why the list of files may be wrong or partial, in sentences for the user. */
  readonly warnings: readonly string[];
  /** The paths whose text is a buffer's, and not that on disk. */
  readonly unsaved?: ReadonlySet<string>;
  /** Never rejects for a file that is absent or cannot be read: that is a `SkippedFile`. */
  read(path: string): Promise<SourceFile | SkippedFile>;
}

export interface SourceFile {
  readonly path: string;
  /** Decoded, without a BOM, with `\n` line endings and with secrets masked. It has the lines of the file on disk. */
  readonly text: string;
  /** The encoding on disk: `UTF-8`, `UTF-8 with BOM`, `UTF-16LE`, or a guess such as `Windows-1252`. */
  readonly encoding: string;
  readonly lineEnding: 'LF' | 'CRLF' | 'CR' | 'mixed';
  readonly masks: readonly Mask[];
}

/** A value that was replaced by `[REDACTED:kind]`. */
export interface Mask {
  readonly line: number;
  readonly kind: string;
}

export interface SkippedFile {
  readonly path: string;
  readonly skipped:
    | 'missing'
    | 'ignored'
    | 'secret'
    | 'binary'
    | 'generated'
    | 'too-large'
    | 'link'
    | 'sparse'
    | 'unreadable';
  /** Completes the sentence "The file …": `is ignored by .germaneignore`. */
  readonly reason: string;
}

export function isSkipped(file: SourceFile | SkippedFile): file is SkippedFile {
  return 'skipped' in file;
}
