import { type Chunk, type Definition, folderOf, type LineNames, lineRange, roleOf, stemOf } from '@germane/core';
import { WHOLE_MODULE } from '@germane/core/internal';
import { deservesVectors, embeddedWords, vectorKeyOf } from './embedded-text.js';
import { type Entry, LABELS } from './entry.js';
import { PackedFile, packChunks, packSymbol, packSyntax } from './packed-syntax.js';
import type { ParsedFile, RefusedFile } from './records.js';
import { lowerBound, MAX_ROWS } from './terms/postings.js';
import type { Segment } from './terms/segment.js';
import { type RowWriter, SegmentBuilder } from './terms/segment-builder.js';

/** A batch of files, turned into the rows and segments that an index stores. */
export interface Digest {
  readonly entries: readonly Entry[];
  readonly segment: Segment;
}

/** How much a term counts in each column of a chunk, and of a symbol. */
const WEIGHTS = { defined: 2, path: 1, body: 1, name: 3, about: 1 };
const FOLDERS_INDEXED = 2;
const DOC_LINES_INDEXED = 8;

const NO_CONTENT = {
  language: '',
  kind: 'data',
  role: 'source',
  package: null,
  lines: 0,
  chunks: 0,
  definitions: 0,
  chunkTerms: 0,
  symbolTerms: 0,
  encoding: '',
} as const;

/** Splits the files' terms. They make one segment unless they have too many rows for that. */
export function* digest(files: readonly (ParsedFile | RefusedFile)[], nextKey: () => number): Generator<Digest> {
  let builder = new SegmentBuilder();
  let entries: Entry[] = [];
  for (const file of files) {
    if ('skipped' in file) {
      entries.push({ row: { ...NO_CONTENT, key: nextKey(), path: file.path, hash: file.hash, skipped: file.skipped } });
      continue;
    }
    const packed = typeof file.syntax === 'string' ? file.syntax : packSyntax(file.syntax);
    const syntax = new PackedFile(packed);
    const symbols = syntax.definitions.filter(({ local }) => !local).slice(0, MAX_ROWS);
    const chunks = syntax.chunks.slice(0, MAX_ROWS);
    if (!builder.hasRoomFor(chunks.length, symbols.length)) {
      yield { entries, segment: builder.build() };
      [builder, entries] = [new SegmentBuilder(), []];
    }
    entries.push(entryOf(nextKey(), file, { syntax, symbols, chunks, used: namesUsedIn(syntax) }, builder));
  }
  if (entries.length > 0) yield { entries, segment: builder.build() };
}

interface Rows {
  readonly syntax: PackedFile;
  readonly used: ReadonlySet<string>;
  /** The definitions that can be named from outside their function. */
  readonly symbols: readonly Definition[];
  readonly chunks: readonly Chunk[];
}

function entryOf(key: number, file: ParsedFile, parts: Rows, { lexicon, members, rows }: SegmentBuilder): Entry {
  const { path, hash, language, kind, text, masks, encoding = 'UTF-8' } = file;
  const { syntax, symbols, chunks } = parts;
  const names = lexicon.scan(text);
  const role = roleOf(path);
  const hasVectors = deservesVectors(role, kind);
  const vectorKeys = chunks.map((chunk) => {
    const words = hasVectors && embeddedWords(chunk, names, lexicon);
    return words ? vectorKeyOf(words) : '';
  });
  const place = lexicon.scan([...folderOf(path).split('/').slice(-FOLDERS_INDEXED), stemOf(path)].join('/')).uses;
  const before = { chunk: rows.chunk.totalLength, symbol: rows.symbol.totalLength };
  writeFile(rows.file, parts);
  writeChunks(rows.chunk, parts, names, place, vectorKeys);
  writeSymbols(rows.symbol, symbols, names);
  members.push([key, chunks.length, symbols.length]);

  const lines = names.ends.length - (text === '' || text.endsWith('\n') ? 2 : 1);
  return {
    row: {
      key,
      path,
      hash,
      skipped: null,
      language,
      kind,
      role,
      package: syntax.packageName ?? null,
      lines,
      chunks: chunks.length,
      definitions: symbols.length,
      chunkTerms: rows.chunk.totalLength - before.chunk,
      symbolTerms: rows.symbol.totalLength - before.symbol,
      encoding,
    },
    content: {
      text,
      masks: JSON.stringify(masks),
      syntax: syntax.packed,
      chunks: packChunks(chunks),
      symbols: symbols.map((symbol) => packSymbol(symbol, parts.used.has(symbol.name))).join('\n'),
      vectorKeys: vectorKeys.filter(Boolean).join(' '),
    },
  };
}

function namesUsedIn(syntax: PackedFile): Set<string> {
  const used = syntax.namesReferredTo();
  for (const { names, alias } of syntax.imports) {
    for (const { name } of names) used.add(name);
    if (alias || names.length === 0) used.add(WHOLE_MODULE);
  }
  return used;
}

function writeFile(row: RowWriter, { used, symbols }: Rows): void {
  for (const name of used) row.addLabel(name, LABELS.uses);
  for (const { name, declaration } of symbols) if (!declaration) row.addLabel(name, LABELS.implements);
  row.endRow();
}

/** A chunk's columns are what it defines, where it lies, and its text. */
function writeChunks(
  rows: RowWriter,
  { chunks, symbols }: Rows,
  names: LineNames,
  place: Uint32Array,
  vectorKeys: readonly string[],
): void {
  const defined = chunks.map(({ symbol = '' }) => symbol);
  const lastLines = chunks.map(({ endLine }) => endLine);
  for (const { name, nameLine, kind } of symbols) {
    const at = lowerBound(nameLine, lastLines);
    if (kind !== 'field' && (chunks[at]?.startLine ?? Number.POSITIVE_INFINITY) <= nameLine) defined[at] += ` ${name}`;
  }
  chunks.forEach((chunk, i) => {
    rows.beginColumn(WEIGHTS.defined);
    rows.addText(defined[i] ?? '');
    rows.beginColumn(WEIGHTS.path);
    rows.addNames(place);
    rows.beginColumn(WEIGHTS.body);
    rows.addLines(names, chunk);
    if (vectorKeys[i]) rows.addLabel(vectorKeys[i], LABELS.vector);
    rows.endRow();
  });
}

/** A symbol's columns are its name, and then its container, signature and doc comment. */
function writeSymbols(rows: RowWriter, symbols: readonly Definition[], names: LineNames): void {
  for (const { name, container = '', signature, doc } of symbols) {
    rows.beginColumn(WEIGHTS.name);
    rows.addText(name);
    rows.beginColumn(WEIGHTS.about);
    rows.addText(container);
    rows.addLines(names, signature);
    if (doc)
      rows.addLines(names, lineRange(doc.startLine, Math.min(doc.endLine, doc.startLine + DOC_LINES_INDEXED - 1)));
    rows.addLabel(name, LABELS.named);
    rows.endRow();
  }
}
