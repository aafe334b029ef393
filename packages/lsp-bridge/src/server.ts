import type { Position } from '@germane/core';

/** The path is relative to the root, with `/`. That of a library's file starts with `../`. */
export interface Point extends Position {
  readonly path: string;
}

/** From `start` up to `end`, which it leaves out. */
export interface Extent {
  readonly path: string;
  readonly start: Position;
  readonly end: Position;
}

export interface Replacement extends Extent {
  readonly text: string;
}

export interface Diagnostic extends Extent {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly code?: string;
}

/** The files as one request sees them. */
export interface WorkingFiles {
  /** Path to content hash. */
  readonly hashes: ReadonlyMap<string, string>;
  /** The paths whose text is not the one on disk. */
  readonly unsaved: ReadonlySet<string>;
  languageOf(path: string): string | undefined;
  /** With `\n` line endings, and not masked. */
  text(path: string): string;
}

/** A server that is ready and knows the files. Nothing that it says has been masked. */
export interface Server {
  readonly name: string;
  /** Many servers search only the projects of open files. Files of other languages are passed over. */
  open(paths: readonly string[]): Promise<void>;
  /** Opens a temporary file in the server alone. It is not on disk, and is closed before the next request. */
  imagine(path: string, language: string, text: string): void;
  definition(at: Point): Promise<Extent[]>;
  typeDefinition(at: Point): Promise<Extent[]>;
  /** The declaration is not among them. */
  references(at: Point): Promise<Extent[]>;
  /** Undefined where the server has no such search. */
  implementations(at: Point): Promise<Extent[] | undefined>;
  hover(at: Point): Promise<string | undefined>;
  rename(at: Point, name: string): Promise<Replacement[] | { readonly refused: string }>;
  diagnostics(path: string): Promise<Diagnostic[]>;
}
