import { type Chunk, type Lexicon, type LineNames, splitLines, sumOf } from '@germane/core';
import { damaged } from './corruption.js';
import type { Content } from './entry.js';
import { PackedFile, type UnpackedSymbol, unpackChunks, unpackSymbol } from './packed-syntax.js';
import type { StoredSegment } from './stored-segments.js';

/** Heap bytes for each stored character, roughly. */
const BYTES = { text: 2.5, syntax: 5, symbols: 2, chunks: 3, vectorKeys: 3 };

export type ContentReader = (column: keyof Content) => string;

/** Caches decoded files and segments. It is keyed by content, so one view can hand it on to the next. */
export class DecodedCache {
  readonly segments = new Map<string, StoredSegment>();
  /** The least recently used first. */
  private readonly files = new Map<string, DecodedFile>();

  get segmentBytes(): number {
    return sumOf(this.segments.values(), ({ bytes }) => bytes);
  }

  /** Forgets the files that were least recently used, until the rest take no more than this. */
  trimFiles(maxBytes: number): void {
    let bytes = sumOf(this.files.values(), (file) => file.bytes);
    for (const [key, file] of this.files) {
      if (bytes <= maxBytes) return;
      bytes -= file.bytes;
      this.files.delete(key);
    }
  }

  /** The path is part of the key, since it decides how a file is masked and parsed. A file without a hash is not cached. */
  file(path: string, hash: string): DecodedFile {
    const key = `${hash} ${path}`;
    const file = this.files.get(key) ?? new DecodedFile();
    this.files.delete(key);
    if (hash !== '') this.files.set(key, file);
    return file;
  }
}

/** Decodes each part of one file's content once. */
export class DecodedFile {
  bytes = 0;
  #text?: string;
  #lines?: readonly string[];
  #names?: { readonly lexicon: Lexicon; readonly names: LineNames };
  #syntax?: PackedFile;
  #symbols?: (string | UnpackedSymbol)[];
  #chunks?: readonly Chunk[];
  #vectorKeys?: readonly string[];

  lines(read: ContentReader): readonly string[] {
    this.#lines ??= splitLines(this.text(read));
    return this.#lines;
  }

  names(read: ContentReader, lexicon: Lexicon): LineNames {
    if (this.#names?.lexicon !== lexicon) this.#names = { lexicon, names: lexicon.scan(this.text(read)) };
    return this.#names.names;
  }

  syntax(read: ContentReader): PackedFile {
    this.#syntax ??= new PackedFile(this.counted(read, 'syntax'));
    return this.#syntax;
  }

  symbol(read: ContentReader, index: number): UnpackedSymbol {
    this.#symbols ??= this.counted(read, 'symbols').split('\n');
    const symbol = this.#symbols[index];
    if (symbol === undefined) throw damaged('The index lacks a symbol.');
    if (typeof symbol !== 'string') return symbol;
    const unpacked = unpackSymbol(symbol);
    this.#symbols[index] = unpacked;
    return unpacked;
  }

  chunks(read: ContentReader): readonly Chunk[] {
    this.#chunks ??= unpackChunks(this.counted(read, 'chunks'));
    return this.#chunks;
  }

  vectorKeys(read: ContentReader): readonly string[] {
    this.#vectorKeys ??= this.counted(read, 'vectorKeys').match(/\S+/g) ?? [];
    return this.#vectorKeys;
  }

  private text(read: ContentReader): string {
    this.#text ??= this.counted(read, 'text');
    return this.#text;
  }

  private counted(read: ContentReader, column: keyof typeof BYTES): string {
    const stored = read(column);
    this.bytes += stored.length * BYTES[column];
    return stored;
  }
}
