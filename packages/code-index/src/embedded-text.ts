import { hash } from 'node:crypto';
import { type Chunk, type FileRole, Lexicon, type LineNames, linesIn, memoizeWeakly, wordsOf } from '@germane/core';
import type { FileKind } from './records.js';

/** A transformer's time grows with length, and a chunk's first words say most about it. */
const MAX_WORDS = 48;

/** Words of programming languages that say nothing about what code is for. */
const KEYWORDS = new Set(
  `bool boolean case class const def else end err export false final fn func function if import int let local mut new nil none null
  override param private protected pub public return returns self static str string the this true val var void`.split(
    /\s+/,
  ),
);

/** Tests, vendored code and data are half of most repositories and seldom the answer, so keywords alone find them. */
export function deservesVectors(role: FileRole, kind: FileKind): boolean {
  return kind !== 'data' && ['source', 'example'].includes(role);
}

/** A chunk's distinct words, which suit a model trained on prose. The path is left out, so a rename keeps the vector. */
export function embeddedText(chunk: Chunk, lines: readonly string[]): string {
  return plainWords([chunk.symbol ?? '', ...linesIn(lines, chunk)].join('\n'));
}

/** Equal to `embeddedText`, but made from names that were already scanned. */
export function embeddedWords(chunk: Chunk, names: LineNames, lexicon: Lexicon): string {
  return firstWords([lexicon.scanInPassing(chunk.symbol ?? ''), names.on(chunk)], lexicon);
}

export function plainWords(code: string): string {
  const lexicon = Lexicon.current;
  return firstWords([lexicon.scanInPassing(code)], lexicon);
}

export function vectorKeyOf(text: string): string {
  return hash('sha1', text, 'base64url').slice(0, 20);
}

/** By a name's number, its words. Splitting names again and again would take much of the time of indexing. */
const wordsOfNamesIn = memoizeWeakly((_: Lexicon): (readonly string[] | undefined)[] => []);

function firstWords(texts: readonly Uint32Array[], lexicon: Lexicon): string {
  const wordsOfNames = wordsOfNamesIn(lexicon);
  // V8 would turn an array with wide gaps into a hash table.
  while (wordsOfNames.length < lexicon.names.length) wordsOfNames.push(undefined);
  const words = new Set<string>();
  for (const uses of texts) {
    for (let i = 0; i < uses.length && words.size < MAX_WORDS; i++) {
      const name = uses[i] as number;
      wordsOfNames[name] ??= meaningfulWordsOf(lexicon.names[name] as string);
      for (const word of wordsOfNames[name]) words.add(word);
    }
  }
  return [...words].join(' ');
}

function meaningfulWordsOf(name: string): string[] {
  return wordsOf(name).filter((word) => word.length > 1 && !KEYWORDS.has(word));
}
