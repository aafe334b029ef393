import { type Chunk, type Definition, type FileSyntax, type LineRange, lineRange, type Reference } from '@germane/core';

/** A file's syntax as compact JSON, which is how it is stored and how it crosses threads. */
export type PackedSyntax = string;

/** Raise it with any change to the format. */
export const PACKING_VERSION: string = '1';

/** Keys and repeated names are three quarters of plain JSON, so lists hold tuples, and references share their names. */
export function packSyntax({
  packageName,
  definitions,
  references,
  imports,
  scopes,
  chunks,
}: FileSyntax): PackedSyntax {
  return JSON.stringify([
    definitions.map(tupleOf),
    packReferences(references),
    imports,
    scopes.map(pairOf),
    chunks.map(({ startLine, endLine, symbol = null }) => [startLine, endLine, symbol]),
    packageName ?? null,
  ] satisfies FileTuple);
}

export function unpackSyntax(packed: PackedSyntax): FileSyntax {
  const [definitions, references, imports, scopes, chunks, packageName] = parseStored<FileTuple>(packed);
  return {
    ...(packageName !== null && { packageName }),
    definitions: definitions.map(definitionOf),
    references: unpackReferences(references),
    imports,
    scopes: scopes.map(rangeOf),
    chunks: chunks.map(chunkOf),
  };
}

export function packDefinition(definition: Definition): string {
  return JSON.stringify(tupleOf(definition));
}

export function unpackDefinition(packed: string): Definition {
  return definitionOf(parseStored(packed));
}

/** SQLite has no checksums, so damage inside a row shows only here. */
export function parseStored<T>(json: string): T {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw Object.assign(new Error('A stored row is damaged.', { cause }), { code: 'SQLITE_CORRUPT' });
  }
}

type Pair = [startLine: number, endLine: number];
type ChunkTuple = [...Pair, symbol: string | null];
type FileTuple = [DefinitionTuple[], PackedReferences, FileSyntax['imports'], Pair[], ChunkTuple[], string | null];
type DefinitionTuple = [
  name: string,
  kind: Definition['kind'],
  container: string | 0,
  lines: Pair,
  nameLine: number,
  signature: Pair,
  doc: Pair | 0,
  flags: number,
  ...supertypes: string[],
];
/** Four numbers for each reference: its name, its kind, the lines since the last, and its qualifier or -1. */
type PackedReferences = [names: string[], numbers: number[]];

const [EXPORTED, LOCAL, DECLARATION] = [1, 2, 4];
/** In SQL, whether the packed `definition` is only a declaration. */
export const IS_DECLARATION: string = `(definition ->> 7) & ${DECLARATION}`;
const REFERENCE_KINDS: readonly Reference['kind'][] = ['call', 'type', 'value'];

function tupleOf(definition: Definition): DefinitionTuple {
  const { name, kind, container = 0, nameLine, signature, doc, exported, local, declaration, supertypes } = definition;
  const flags = (exported ? EXPORTED : 0) | (local ? LOCAL : 0) | (declaration ? DECLARATION : 0);
  const lines = pairOf(definition);
  return [
    name,
    kind,
    container,
    lines,
    nameLine,
    pairOf(signature),
    doc ? pairOf(doc) : 0,
    flags,
    ...(supertypes ?? []),
  ];
}

function definitionOf(tuple: DefinitionTuple): Definition {
  const [name, kind, container, [startLine, endLine], nameLine, signature, doc, flags, ...supertypes] = tuple;
  return {
    name,
    kind,
    ...(container && { container }),
    startLine,
    endLine,
    nameLine,
    signature: rangeOf(signature),
    ...(doc && { doc: rangeOf(doc) }),
    exported: (flags & EXPORTED) > 0,
    ...(flags & LOCAL && { local: true }),
    ...(flags & DECLARATION && { declaration: true }),
    ...(supertypes.length > 0 && { supertypes }),
  };
}

function packReferences(references: readonly Reference[]): PackedReferences {
  const names = new Map<string, number>();
  const numberOf = (name: string): number => names.get(name) ?? names.set(name, names.size).size - 1;
  const numbers: number[] = [];
  let last = 0;
  for (const { name, kind, line, qualifier } of references) {
    const qualifying = qualifier === undefined ? -1 : numberOf(qualifier);
    numbers.push(numberOf(name), REFERENCE_KINDS.indexOf(kind), line - last, qualifying);
    last = line;
  }
  return [[...names.keys()], numbers];
}

function unpackReferences([names, numbers]: PackedReferences): Reference[] {
  const references: Reference[] = [];
  const at = (i: number): number => numbers[i] as number;
  for (let i = 0, line = 0; i < numbers.length; i += 4) {
    const name = names[at(i)] as string;
    const kind = REFERENCE_KINDS[at(i + 1)] as Reference['kind'];
    line += at(i + 2);
    references.push(at(i + 3) < 0 ? { name, kind, line } : { name, kind, line, qualifier: names[at(i + 3)] });
  }
  return references;
}

function chunkOf([startLine, endLine, symbol]: ChunkTuple): Chunk {
  return symbol === null ? { startLine, endLine } : { startLine, endLine, symbol };
}

function pairOf({ startLine, endLine }: LineRange): Pair {
  return [startLine, endLine];
}

function rangeOf([startLine, endLine]: Pair): LineRange {
  return lineRange(startLine, endLine);
}
