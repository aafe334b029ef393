import { createHash } from 'node:crypto';
import { type Chunk, linesIn, namesIn, roleOf, wordsOf } from '@germane/core';
import type { FileKind } from './records.js';

/** A transformer's time grows with length, and a chunk's first words say most about it. */
const MAX_WORDS = 48;
const MAX_REMEMBERED_NAMES = 20_000;

/** Words of programming languages that say nothing about what code is for. */
const KEYWORDS = new Set(
  `bool boolean case class const def else end err export false final fn func function if import int let local mut new nil none null
  override param private protected pub public return returns self static str string the this true val var void`.split(
    /\s+/,
  ),
);

/** Tests, vendored code and data are half of most repositories and seldom the answer, so keywords alone find them. */
export function deservesVectors(path: string, kind: FileKind): boolean {
  return kind !== 'data' && ['source', 'example'].includes(roleOf(path));
}

/** A chunk as plain words, each once, which suits a model trained on prose. It has no path, so a rename keeps it. */
export function embeddedText(chunk: Chunk, lines: readonly string[]): string {
  return plainWords([chunk.symbol ?? '', ...linesIn(lines, chunk)].join('\n'));
}

export function plainWords(code: string): string {
  const words = new Set<string>();
  for (const name of namesIn(code)) {
    for (const word of tellingWordsOf(name)) words.add(word);
    if (words.size >= MAX_WORDS) break;
  }
  return [...words].join(' ');
}

const remembered = new Map<string, readonly string[]>();

/** Names repeat, and splitting each anew would be a tenth of the time that writing takes. */
function tellingWordsOf(name: string): readonly string[] {
  let words = remembered.get(name);
  if (!words) {
    if (remembered.size >= MAX_REMEMBERED_NAMES) remembered.clear();
    words = wordsOf(name).filter((word) => word.length > 1 && !KEYWORDS.has(word));
    remembered.set(name, words);
  }
  return words;
}

export function vectorKeyOf(text: string): string {
  return createHash('sha1').update(text).digest('base64url').slice(0, 20);
}
