import type { IndexedChunk, IndexedFile, IndexedSymbol } from '@germane/code-index';
import type { Definition, FileSyntax, LineRange, Listing, Reference, Snapshot } from '@germane/core';
import type { ChunkHit, ChunkSearch, Location, SimilarChunk, SimilarSearch } from '@germane/search';
import type { Use } from '@germane/symbols';

/** How a context source reads the code of its request. All text is masked, and paths are relative to the root. */
export interface CodeReader {
  readonly snapshot: Snapshot;
  /** The indexed files, in order of path. */
  readonly files: readonly IndexedFile[];
  file(path: string): IndexedFile | undefined;
  /** Empty for a file that is not indexed. */
  lines(path: string): readonly string[];
  /** What a candidate needs in order to show lines of a file. */
  listing(file: IndexedFile): Listing;
  syntax(path: string): FileSyntax;
  chunksOf(file: IndexedFile): readonly IndexedChunk[];
  symbolsOf(file: IndexedFile): readonly IndexedSymbol[];
  symbolsNamed(name: string): readonly IndexedSymbol[];
  /** The definitions around some lines, the outermost first. */
  enclosing(file: IndexedFile, range: LineRange): Definition[];

  /** The definitions that a name in a file may mean, the likeliest first. */
  resolve(file: IndexedFile, use: Omit<Reference, 'line'>): readonly { symbol: IndexedSymbol; chance: number }[];
  /** The lines that may use a definition, in order of path and line. */
  usesOf(symbol: IndexedSymbol): Use[];
  /** The files that import or refer to a name, whatever it means there. */
  filesUsing(name: string): readonly IndexedFile[];
  /** The paths of the workspace files that a file imports. */
  importsOf(path: string): ReadonlySet<string>;

  search(query: string, options: ChunkSearch): ChunkHit[];
  similarChunks(text: string, options: SimilarSearch): SimilarChunk[];
  /** The `size` consecutive lines of a chunk that share most with a text. */
  bestWindow(chunk: IndexedChunk, text: string, size: number): LineRange;
  /** The definitions that a text names, each with a certainty from 0 to 1. */
  symbolsMentioned(text: string): ReadonlyMap<IndexedSymbol, number>;
  /** The files and lines that a stack trace or a sentence points to. */
  locationsIn(text: string): Location[];
}
