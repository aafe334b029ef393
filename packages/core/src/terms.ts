import { stemmer } from 'stemmer';

const NAME = /[\p{L}_$][\p{L}\p{N}_$]*|\p{N}{3,}/gu;
/** The same for ASCII text, and several times as fast. */
const ASCII_NAME = /[A-Za-z_$][\w$]*|\d{3,}/g;
const BEYOND_ASCII = /[\u0080-\uffff]/;
const WORD = /\p{Lu}+(?!\p{Ll})\p{N}*|\p{Lu}?\p{Ll}+\p{N}*|\p{N}+|\p{L}+/gu;
const ASCII_WORD = /[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+|[A-Za-z]+/g;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const PLAIN_WORD = /^[A-Za-z][a-z]+$/;
/** The last letters of every suffix in Porter's rules. This test is twenty times as fast as trying the rules. */
const MAY_HAVE_SUFFIX = /[eilsy]$|ed|er|ic|ng|nt|on|or|ou|sm/;
/** Longer runs of letters are hashes and encoded data. */
const MAX_NAME_LENGTH = 80;
const MAX_REMEMBERED_NAMES = 200_000;

/** The identifiers and words of a text, as written, in order. */
export function namesIn(text: string): string[] {
  return text.match(BEYOND_ASCII.test(text) ? NAME : ASCII_NAME) ?? [];
}

/** The lower-case words of an identifier: `parseHTTPHeader` gives `parse`, `http`, `header`. */
export function wordsOf(name: string): string[] {
  return (name.match(BEYOND_ASCII.test(name) ? WORD : ASCII_WORD) ?? []).map((word) => word.toLowerCase());
}

/** What is indexed and searched: each name whole and split, stemmed, in order, with repeats. */
export function termsIn(text: string): string[] {
  const terms: string[] = [];
  for (const name of namesIn(text)) for (const term of termsOfName(name)) terms.push(term);
  return terms;
}

const remembered = new Map<string, readonly string[]>();

/** The whole name comes first. It is the same term for `max_size` and `maxSize`. */
export function termsOfName(name: string): readonly string[] {
  let terms = remembered.get(name);
  if (!terms) {
    if (remembered.size >= MAX_REMEMBERED_NAMES) remembered.clear();
    terms = unstemmedTermsOf(name).map(stem);
    remembered.set(name, terms);
  }
  return terms;
}

export function unstemmedTermsOf(name: string): string[] {
  if (name.length <= MAX_NAME_LENGTH && PLAIN_WORD.test(name)) return [name.toLowerCase()];
  if (BEYOND_ASCII.test(name) && UNSPACED_SCRIPT.test(name)) return wordsOf(name).flatMap(characterPairs);
  if (name.length > MAX_NAME_LENGTH) return [];
  const words = wordsOf(name);
  const terms = words.length > 1 ? [words.join(''), ...words] : words;
  return terms.filter((term) => term.length > 1);
}

/** Porter's stemmer mangles the short abbreviations that code is full of: `tls`, `cors`, `dns`. */
export function stem(word: string): string {
  return mayHaveSuffix(word) ? stemmer(word) : word;
}

/** If not, the word is its own stem. */
export function mayHaveSuffix(word: string): boolean {
  return word.length > 3 && MAY_HAVE_SUFFIX.test(word.slice(-2));
}

/** Scripts without spaces have no word boundaries to find, so each pair of characters is a term. */
function characterPairs(word: string): string[] {
  const characters = [...word];
  if (!UNSPACED_SCRIPT.test(word) || characters.length < 2) return [word];
  return characters.slice(1).map((character, i) => characters[i] + character);
}
