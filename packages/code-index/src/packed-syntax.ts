import { type Chunk, type Definition, type FileSyntax, type LineRange, lineRange, type Reference } from '@germane/core';
import type { FileFacts } from '@germane/core/internal';
import { parseStored } from './corruption.js';
import { FactUnpacker, type PackedFacts, packFacts } from './packed-facts.js';

/** A file's syntax as lines of compact JSON, which is how it is stored and how it crosses threads. */
export type PackedSyntax = string;

/** Raise it with any change to the format. */
export const PACKING_VERSION: string = '3';

/** Keys and repeated names are three quarters of plain JSON, so lists hold tuples, and references share their names. */
export function packSyntax(syntax: FileSyntax): PackedSyntax {
  const parts: Parts = [
    [syntax.packageName ?? null, syntax.imports],
    syntax.chunks.map(chunkTupleOf),
    syntax.definitions.map(tupleOf),
    syntax.scopes.map(pairOf),
    packReferences(syntax.references),
    packFacts(syntax.references, syntax.facts),
  ];
  return parts.map((part) => JSON.stringify(part)).join('\n');
}

export function unpackSyntax(packed: PackedSyntax): FileSyntax {
  const { packageName, definitions, references, imports, scopes, facts, chunks } = new PackedFile(packed);
  const declared = packageName !== undefined && { packageName };
  return { ...declared, definitions, references, imports, scopes, ...(facts && { facts }), chunks };
}

/** Unpacks each part when it is first wanted. Most readers of a file want only one. */
export class PackedFile implements FileSyntax {
  readonly #lines: readonly string[];
  readonly #parts: Partial<Parts> = [];
  #definitions?: Definition[];
  #references?: Reference[];
  #unpacker?: FactUnpacker;
  #facts?: FileFacts;

  constructor(readonly packed: PackedSyntax) {
    this.#lines = packed.split('\n');
  }

  get packageName(): string | undefined {
    return this.part(HEAD)[0] ?? undefined;
  }

  get imports(): FileSyntax['imports'] {
    return this.part(HEAD)[1];
  }

  get chunks(): Chunk[] {
    return this.part(CHUNKS).map(chunkOf);
  }

  get definitions(): readonly Definition[] {
    this.#definitions ??= parseStored<Parts[typeof DEFINITIONS]>(this.#lines[DEFINITIONS] ?? '').map(definitionOf);
    return this.#definitions;
  }

  get scopes(): LineRange[] {
    return this.part(SCOPES).map(rangeOf);
  }

  get references(): readonly Reference[] {
    this.#references ??= this.unpackReferences(() => true);
    return this.#references;
  }

  get facts(): FileFacts | undefined {
    this.#facts ??= this.unpacker.facts();
    return this.#facts;
  }

  /** The references by one name. No others are unpacked. */
  referencesNamed(name: string): Reference[] {
    const wanted = this.part(REFERENCES)[0].indexOf(name);
    return wanted < 0 ? [] : this.unpackReferences((_, number) => number === wanted);
  }

  /** The references on some lines. No others are unpacked. */
  referencesOn(isIncluded: (line: number) => boolean): Reference[] {
    return this.unpackReferences(isIncluded);
  }

  /** The names of the references on some lines, or on all, in order of first use. */
  namesReferredTo({ startLine, endLine } = lineRange(1, Number.MAX_SAFE_INTEGER)): Set<string> {
    const [names, numbers] = this.part(REFERENCES);
    const found = new Set<string>();
    for (let i = 0, line = 0; i < numbers.length; i += 4) {
      line += numbers[i + 2] as number;
      if (line > endLine) break;
      if (line >= startLine) found.add(names[numbers[i] as number] as string);
    }
    return found;
  }

  /** `isWanted` is given the line of each, and the number of its name. */
  private unpackReferences(isWanted: (line: number, name: number) => boolean): Reference[] {
    const [names, numbers] = this.part(REFERENCES);
    const references: Reference[] = [];
    const at = (i: number): number => numbers[i] as number;
    for (let i = 0, line = 0; i < numbers.length; i += 4) {
      line += at(i + 2);
      if (!isWanted(line, at(i))) continue;
      references.push({
        name: names[at(i)] as string,
        kind: REFERENCE_KINDS[at(i + 1)] as Reference['kind'],
        line,
        qualifier: at(i + 3) < 0 ? undefined : names[at(i + 3)],
        receiver: this.unpacker.receiverOf(i / 4),
        arguments: this.unpacker.argumentsOf(i / 4),
      });
    }
    return references;
  }

  private get unpacker(): FactUnpacker {
    this.#unpacker ??= new FactUnpacker(this.part(FACTS));
    return this.#unpacker;
  }

  private part<I extends number>(index: I): Parts[I] {
    this.#parts[index] ??= parseStored<Parts[I]>(this.#lines[index] ?? '');
    return this.#parts[index] as Parts[I];
  }
}

export function packSymbol(definition: Definition, usedAtHome: boolean): string {
  return Number(usedAtHome) + JSON.stringify(tupleOf(definition));
}

export interface UnpackedSymbol {
  readonly definition: Definition;
  readonly usedAtHome: boolean;
}

export function unpackSymbol(packed: string): UnpackedSymbol {
  return { definition: definitionOf(parseStored(packed.slice(1))), usedAtHome: packed.startsWith('1') };
}

export function packChunks(chunks: readonly Chunk[]): string {
  return JSON.stringify(chunks.map(chunkTupleOf));
}

export function unpackChunks(packed: string): Chunk[] {
  return parseStored<ChunkTuple[]>(packed).map(chunkOf);
}

/** The position of each of the `Parts`. */
const [HEAD, CHUNKS, DEFINITIONS, SCOPES, REFERENCES, FACTS] = [0, 1, 2, 3, 4, 5] as const;

type Pair = [startLine: number, endLine: number];
type ChunkTuple = [...Pair, symbol: string | null];
type Parts = [
  [packageName: string | null, FileSyntax['imports']],
  ChunkTuple[],
  DefinitionTuple[],
  Pair[],
  PackedReferences,
  PackedFacts,
];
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

/** Every definition has every key, since code that meets objects of many shapes is slow. */
function definitionOf(tuple: DefinitionTuple): Definition {
  const [doc, flags] = [tuple[6], tuple[7]];
  return {
    name: tuple[0],
    kind: tuple[1],
    container: tuple[2] || undefined,
    startLine: tuple[3][0],
    endLine: tuple[3][1],
    nameLine: tuple[4],
    signature: rangeOf(tuple[5]),
    doc: doc ? rangeOf(doc) : undefined,
    exported: (flags & EXPORTED) > 0,
    local: flags & LOCAL ? true : undefined,
    declaration: flags & DECLARATION ? true : undefined,
    supertypes: tuple.length > 8 ? (tuple.slice(8) as string[]) : undefined,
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

function chunkTupleOf({ startLine, endLine, symbol }: Chunk): ChunkTuple {
  return [startLine, endLine, symbol ?? null];
}

function chunkOf([startLine, endLine, symbol]: ChunkTuple): Chunk {
  return symbol === null ? { startLine, endLine } : { startLine, endLine, symbol };
}

function pairOf({ startLine, endLine }: LineRange): Pair {
  return [startLine, endLine];
}

function rangeOf(pair: Pair): LineRange {
  return lineRange(pair[0], pair[1]);
}
