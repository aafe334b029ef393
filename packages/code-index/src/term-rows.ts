import { type Definition, type FileSyntax, folderOf, hasLine, linesIn, stemOf, termsIn } from '@germane/core';
import { IDS_PER_FILE } from './schema.js';

const FOLDERS_INDEXED = 2;
const DOC_LINES_INDEXED = 8;

export interface TermRow {
  /** Terms with spaces between. */
  readonly columns: readonly string[];
  /** How many terms all the columns hold. */
  readonly length: number;
}

/** The columns of `chunk_terms` for each chunk: what it defines, where it lies, and its text. */
export function chunkTermRows(path: string, lines: readonly string[], syntax: FileSyntax): TermRow[] {
  const place = [...folderOf(path).split('/').slice(-FOLDERS_INDEXED), stemOf(path)];
  const named = syntax.definitions.filter(({ local, kind }) => !local && kind !== 'field');
  return syntax.chunks.slice(0, IDS_PER_FILE).map((chunk) => {
    const names = named.filter(({ nameLine }) => hasLine(chunk, nameLine)).map(({ name }) => name);
    return rowOf([[chunk.symbol ?? '', ...names], place, linesIn(lines, chunk)]);
  });
}

/** The columns of `symbol_terms` for each symbol: its name, then its container, signature and doc comment. */
export function symbolTermRows(lines: readonly string[], syntax: FileSyntax): TermRow[] {
  return symbolsIn(syntax).map(({ name, container = '', signature, doc }) => {
    const comment = doc ? linesIn(lines, doc).slice(0, DOC_LINES_INDEXED) : [];
    return rowOf([[name], [container, ...linesIn(lines, signature), ...comment]]);
  });
}

/** The definitions that can be named from outside their function. */
export function symbolsIn({ definitions }: FileSyntax): Definition[] {
  return definitions.filter(({ local }) => !local).slice(0, IDS_PER_FILE);
}

export function namesUsedIn({ references, imports }: FileSyntax): Set<string> {
  return new Set([...references, ...imports.flatMap(({ names }) => names)].map(({ name }) => name));
}

function rowOf(texts: readonly (readonly string[])[]): TermRow {
  const terms = texts.map((lines) => termsIn(lines.join('\n')));
  return {
    columns: terms.map((column) => column.join(' ')),
    length: terms.reduce((sum, { length }) => sum + length, 0),
  };
}
