import {
  type Definition,
  type FileSyntax,
  groupBy,
  type Lexicon,
  type LineNames,
  type LineRange,
  type Mask,
  memoize,
  type Reference,
  type Snapshot,
  sumOf,
} from '@germane/core';
import { parseStored } from './corruption.js';
import { type ContentReader, DecodedCache, type DecodedFile } from './decoded-cache.js';
import { deservesVectors } from './embedded-text.js';
import { type FileRow, LABELS } from './entry.js';
import { FileList, type RowIds } from './file-list.js';
import type { IndexSource } from './index-source.js';
import { type JoinedPart, joinedSource } from './joined-source.js';
import { unpackSymbol } from './packed-syntax.js';
import { indexedSymbol } from './places.js';
import type { IndexedChunk, IndexedFile, IndexedSymbol, IndexStats } from './records.js';
import type { TermTable } from './terms/term-table.js';

const NO_SYNTAX: FileSyntax = { definitions: [], references: [], imports: [], scopes: [], chunks: [] };

/** Heap bytes, roughly, of a cached query result and of each item in one. */
const BYTES = { answer: 150, symbol: 150, chunk: 100, id: 8 };

interface OpenFile {
  readonly decoded: DecodedFile;
  readonly read: ContentReader;
}

/** The index as it stood at one moment. It caches what it reads. */
export class IndexView {
  /** In order of path, and so by id. */
  readonly files: readonly IndexedFile[];
  readonly chunkIds: RowIds;
  readonly symbolIds: RowIds;
  readonly chunkTerms: TermTable;
  readonly symbolTerms: TermTable;
  private readonly fileTerms: TermTable;
  private readonly list: FileList;
  private readonly symbolsById = new Map<number, IndexedSymbol>();
  private readonly contents = new Map<IndexedFile, OpenFile>();
  private decoded = new DecodedCache();
  private allPaths: readonly string[];
  private allVectorKeys?: readonly string[];
  private rowBytes = 0;

  /** Closing the view closes the source. */
  constructor(private readonly source: IndexSource) {
    this.list = new FileList(source.rows);
    ({ all: this.files, chunks: this.chunkIds, symbols: this.symbolIds } = this.list);
    this.allPaths = this.files.map(({ path }) => path);
    const segments = (): ReturnType<IndexSource['segments']> => source.segments(this.decoded.segments);
    this.chunkTerms = this.list.termTable('chunk', segments);
    this.symbolTerms = this.list.termTable('symbol', segments);
    this.fileTerms = this.list.termTable('file', segments);
  }

  /**
   * Evicts decoded files until they fit in `maxBytes`. Returns whether the cached query results and the cached terms,
   * which cannot be evicted, each fit too.
   */
  trim(maxBytes: number): boolean {
    this.decoded.trimFiles(maxBytes);
    this.contents.clear();
    const answerBytes =
      this.rowBytes + sumOf([this.chunkTerms, this.symbolTerms, this.fileTerms], ({ bytes }) => bytes);
    return Math.max(answerBytes, this.decoded.segmentBytes) <= maxBytes;
  }

  /** Reuses another view's cache of decoded files and segments. That view may be closed. */
  inherit(earlier: IndexView): void {
    this.decoded = earlier.decoded;
    const { paths } = earlier;
    if (paths.length === this.allPaths.length && paths.every((path, id) => path === this.allPaths[id]))
      this.allPaths = paths;
  }

  /** By file id. It stays the same array from view to view until a file comes or goes, so it can key a cache. */
  get paths(): readonly string[] {
    return this.allPaths;
  }

  /** This view and those of other repositories, as one. It can be read for as long as all of them are open. */
  joinedWith(others: readonly { readonly repository: string; readonly view: IndexView }[]): IndexView {
    const partOf = ({ source, decoded }: IndexView, repository?: string): JoinedPart => ({
      repository,
      rows: source.rows,
      content: (key, column) => source.content(key, column),
      segments: () => source.segments(decoded.segments),
    });
    const joined = new IndexView(
      joinedSource([partOf(this), ...others.map((one) => partOf(one.view, one.repository))]),
    );
    joined.inherit(this);
    return joined;
  }

  /** Ends the read transaction while no request needs it. */
  pause(): void {
    this.source.pause();
  }

  /** False if the index was written to meanwhile. The view can then only be closed. */
  resume(): boolean {
    return this.source.resume();
  }

  file(path: string): IndexedFile | undefined {
    return this.list.byPath.get(path);
  }

  /** Whether it has exactly the snapshot's files. A file that failed to index has no hash, and matches any content. */
  isOf({ files }: Snapshot): boolean {
    const { rows } = this.source;
    return rows.length === files.size && rows.every(({ path, hash }) => hash === '' || files.get(path) === hash);
  }

  /** Whether some file failed to index, so that the next update should retry it. */
  get isProvisional(): boolean {
    return this.source.rows.some(({ hash }) => hash === '');
  }

  fileOfChunk(id: number): IndexedFile {
    return this.files[this.chunkIds.files[id] as number] as IndexedFile;
  }

  fileOfSymbol(id: number): IndexedFile {
    return this.files[this.symbolIds.files[id] as number] as IndexedFile;
  }

  lines(path: string): readonly string[] {
    const file = this.file(path);
    if (!file) return [];
    const { decoded, read } = this.contentOf(file);
    return decoded.lines(read);
  }

  names(file: IndexedFile, lexicon: Lexicon): LineNames {
    const { decoded, read } = this.contentOf(file);
    return decoded.names(read, lexicon);
  }

  syntax(path: string): FileSyntax {
    const file = this.file(path);
    if (!file) return NO_SYNTAX;
    const { decoded, read } = this.contentOf(file);
    return decoded.syntax(read);
  }

  /** Quicker than a search of `syntax`, which unpacks every reference. */
  referencesNamed(file: IndexedFile, name: string): Reference[] {
    if (this.files[file.id] !== file) return [];
    const { decoded, read } = this.contentOf(file);
    return decoded.syntax(read).referencesNamed(name);
  }

  /** Quicker than a search of `syntax`, too. */
  referencesOn(file: IndexedFile, isIncluded: (line: number) => boolean): Reference[] {
    if (this.files[file.id] !== file) return [];
    const { decoded, read } = this.contentOf(file);
    return decoded.syntax(read).referencesOn(isIncluded);
  }

  /** The names of the references on some lines of a file, or on all, in order of first use. */
  namesReferredTo(file: IndexedFile, range?: LineRange): Set<string> {
    if (this.files[file.id] !== file) return new Set();
    const { decoded, read } = this.contentOf(file);
    return decoded.syntax(read).namesReferredTo(range);
  }

  masks(path: string): Mask[] {
    const file = this.file(path);
    return file ? parseStored(this.contentOf(file).read('masks')) : [];
  }

  chunk(id: number): IndexedChunk {
    const file = this.fileOfChunk(id);
    return this.chunksOf(file)[id - (this.chunkIds.firsts[file.id] as number)] as IndexedChunk;
  }

  readonly chunksOf = memoize((file: IndexedFile): readonly IndexedChunk[] => {
    if (file.chunks === 0) return [];
    const first = this.chunkIds.firsts[file.id] as number;
    this.rowBytes += file.chunks * BYTES.chunk;
    const { decoded, read } = this.contentOf(file);
    return decoded.chunks(read).map(({ startLine, endLine, symbol }, i) => {
      return { id: first + i, file, startLine, endLine, symbol };
    });
  });

  chunkIdsWithVector(key: string): number[] {
    return this.chunkTerms.rowsWith(key, LABELS.vector);
  }

  /** The distinct keys of the chunks that should have a vector. */
  vectorKeys(): readonly string[] {
    if (this.allVectorKeys) return this.allVectorKeys;
    const keys = new Set<string>();
    for (const file of this.files) for (const key of this.vectorKeysOf(file)) keys.add(key);
    this.allVectorKeys = [...keys];
    return this.allVectorKeys;
  }

  /** The same symbol is always the same object. */
  symbol(id: number): IndexedSymbol {
    let symbol = this.symbolsById.get(id);
    if (symbol) return symbol;
    const file = this.fileOfSymbol(id);
    const { decoded, read } = this.contentOf(file);
    symbol = indexedSymbol(decoded.symbol(read, id - (this.symbolIds.firsts[file.id] as number)), id, file);
    this.rowBytes += BYTES.symbol;
    this.symbolsById.set(id, symbol);
    return symbol;
  }

  /** In order of path and line. */
  readonly symbolsNamed = memoize((name: string): readonly IndexedSymbol[] =>
    this.rowsLabelled(this.symbolTerms, name, LABELS.named).map((id) => this.symbol(id)),
  );

  /** The length of `symbolsNamed`, without reading the symbols. */
  readonly countNamed = this.counter((name) => this.symbolTerms.count(name, LABELS.named));

  /** The files of `symbolsNamed`, each once. */
  readonly filesDefining = memoize((name: string): readonly IndexedFile[] => [
    ...new Set(this.rowsLabelled(this.symbolTerms, name, LABELS.named).map((id) => this.fileOfSymbol(id))),
  ]);

  readonly symbolsOf = memoize((file: IndexedFile): readonly IndexedSymbol[] => {
    const first = this.symbolIds.firsts[file.id] as number;
    const symbols: IndexedSymbol[] = [];
    for (let id = first; id < first + file.definitions; id++) symbols.push(this.symbol(id));
    return symbols;
  });

  /** The same without ids, for a reader of whole files. These outlast the view, and so are seldom made anew. */
  definitionsOf(file: IndexedFile): Definition[] {
    const { decoded, read } = this.contentOf(file);
    const definitions: Definition[] = [];
    for (let i = 0; i < file.definitions; i++) definitions.push(decoded.symbol(read, i).definition);
    return definitions;
  }

  /** The distinct names, sorted. Slow, since it reads every symbol. */
  symbolNames(): string[] {
    const packed = this.list.rows.flatMap(({ key }) => this.source.content(key, 'symbols') || []);
    const names = packed.flatMap((symbols) =>
      symbols.split('\n').map((symbol) => unpackSymbol(symbol).definition.name),
    );
    return [...new Set(names)].sort();
  }

  /** The files that import a name or refer to it, in order of path. */
  readonly filesUsing = memoize((name: string): readonly IndexedFile[] =>
    this.rowsLabelled(this.fileTerms, name, LABELS.uses).map((id) => this.files[id] as IndexedFile),
  );

  /** The length of `filesUsing`. In a large workspace a common name has too many users to list. */
  readonly countUsing = this.counter((name) => this.fileTerms.count(name, LABELS.uses));

  /** The length of `filesUsing`, less the symbol's own file. */
  countUsingElsewhere({ name, usedAtHome }: IndexedSymbol): number {
    return this.countUsing(name) - Number(usedAtHome === true);
  }

  /** How many files have a definition of the name that is more than a declaration. */
  readonly countImplementing = this.counter((name) => this.fileTerms.count(name, LABELS.implements));

  stats(): IndexStats {
    const languages = [...groupBy(this.files, ({ language }) => language)].map(
      ([id, files]) => [id, files.length] as const,
    );
    return {
      files: this.files.length,
      skippedFiles: this.source.rows.length - this.files.length,
      lines: sumOf(this.files, ({ lines }) => lines),
      chunks: this.chunkTerms.size,
      symbols: this.symbolTerms.size,
      languages: Object.fromEntries(languages.sort((a, b) => b[1] - a[1])),
    };
  }

  close(): void {
    this.source.close();
  }

  private contentOf(file: IndexedFile): OpenFile {
    let content = this.contents.get(file);
    if (content) return content;
    const { key, path, hash } = this.list.rows[file.id] as FileRow;
    content = { decoded: this.decoded.file(path, hash), read: (column) => this.source.content(key, column) };
    this.contents.set(file, content);
    return content;
  }

  private vectorKeysOf(file: IndexedFile): readonly string[] {
    if (!deservesVectors(file.role, file.kind)) return [];
    const { decoded, read } = this.contentOf(file);
    return decoded.vectorKeys(read);
  }

  private counter(count: (name: string) => number): (name: string) => number {
    return memoize((name: string) => {
      this.rowBytes += BYTES.answer;
      return count(name);
    });
  }

  private rowsLabelled(table: TermTable, label: string, kind: number): number[] {
    const ids = table.rowsWith(label, kind);
    this.rowBytes += BYTES.answer + ids.length * BYTES.id;
    return ids;
  }
}
