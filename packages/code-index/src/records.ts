import type { Chunk, Definition, FileRole, FileSyntax, Mask } from '@germane/core';
import type { PackedSyntax } from './packed-syntax.js';

export type FileKind = 'code' | 'prose' | 'data';

/** What it takes to open a stored index. */
export interface IndexLocation {
  readonly path: string;
  readonly inputs: string;
}

/** A file as it goes into the index. */
export interface ParsedFile {
  readonly path: string;
  readonly hash: string;
  readonly language: string;
  readonly kind: FileKind;
  readonly text: string;
  /** The encoding on disk. The default is UTF-8. */
  readonly encoding?: string;
  readonly masks: readonly Mask[];
  readonly syntax: FileSyntax | PackedSyntax;
}

/** A file that the gate refused. The index remembers it, so that it is not read again until it changes. */
export interface RefusedFile {
  readonly path: string;
  readonly hash: string;
  readonly skipped: string;
}

export interface IndexedFile {
  /** The ids of a view's files, of its chunks and of its symbols each count from 0, in order of path and line. */
  readonly id: number;
  readonly path: string;
  readonly language: string;
  readonly kind: FileKind;
  readonly role: FileRole;
  readonly package: string | null;
  readonly lines: number;
  readonly chunks: number;
  readonly definitions: number;
  /** The encoding on disk. */
  readonly encoding?: string;
  /** For a file of another repository, the start of its path: that repository's root, from the workspace's. */
  readonly repository?: string;
}

export interface IndexedChunk extends Chunk {
  readonly id: number;
  readonly file: IndexedFile;
}

export interface IndexedSymbol extends Definition {
  /** Its own file imports or refers to its name. */
  readonly usedAtHome?: boolean;
  readonly id: number;
  readonly file: IndexedFile;
}

export interface IndexStats {
  readonly files: number;
  readonly skippedFiles: number;
  readonly lines: number;
  readonly chunks: number;
  readonly symbols: number;
  /** Files by language id, the most common first. */
  readonly languages: Readonly<Record<string, number>>;
}
