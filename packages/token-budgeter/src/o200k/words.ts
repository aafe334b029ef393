import { wordPattern } from '#o200k-table';

/** ASCII, and the dashes, quotes, arrows and box drawing that are neither letters, digits nor spaces. */
const BEYOND_PLAIN = /[^\0-\x7f\u2010-\u2027\u2190-\u21ff\u2500-\u25ff]/;

/** `wordPattern` simplified for plain text. The full pattern takes as long to compile as a prompt takes to count. */
const PLAIN_WORDS =
  /[^\r\nA-Za-z\d]?(?:[A-Z]*[a-z]+|[A-Z]+)(?:'(?:[sSdDmMtT]|[lL][lL]|[vVrR][eE]))?|\d{1,3}| ?[^\sA-Za-z\d]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+/g;

let anyWords: RegExp | undefined;

/** The pieces that o200k_base encodes one by one. */
export function wordsIn(text: string): string[] {
  if (!BEYOND_PLAIN.test(text)) return text.match(PLAIN_WORDS) ?? [];
  anyWords ??= new RegExp(wordPattern, 'gu');
  return text.match(anyWords) ?? [];
}
