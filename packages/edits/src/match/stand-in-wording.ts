/** Where a new line stands. The more its place suggests a stand-in, the less its words have to. */
export interface Setting {
  /** Old code is gone from there, and not just moved or reworded. */
  readonly dropsCode: boolean;
  /** It neither describes new code nor is a line of a longer comment. */
  readonly standsAlone: boolean;
  readonly isComment: boolean;
  /** It is a whole comment on a line of its own. */
  readonly isOwnLine: boolean;
}

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(' '));

/** Words that point at text which is not written here. */
const POINTERS = wordSet(
  'existing remaining remainder rest previous previously original other others more same before above earlier ' +
    'unchanged unmodified untouched omitted elided truncated skipped snip snipped brevity here etc ' +
    'keep kept remain remains stay stays continue continues continued',
);
/** Words for a piece of a program, in the singular. */
const PIECES = wordSet(
  'code file function method class component module implementation logic content body import test case property ' +
    'prop field route handler style config configuration line definition member option setting section step stuff',
);
const FILLERS = wordSet(
  'the a an this that these those your my of as is are was it in to for and or with all everything else some ' +
    'goes go on from below left exactly just old current',
);
const ELLIPSIS_FIRST = /^[[(]?\s*(?:\.{3}|…)/;
const ELLIPSIS_LAST = /(?:\.{3}|…)\s*[\])]?$/;
/** A longer text says more than that something is left out. */
const MAX_LENGTH = 160;

/**
 * Whether a text says that code is left out. An ellipsis or a bracketed aside says so in any language. English also
 * does by pointing at other text while saying next to nothing of its own.
 */
export function readsAsStandIn(text: string, { dropsCode, standsAlone, isComment, isOwnLine }: Setting): boolean {
  if (text.length > MAX_LENGTH || /^(?:TODO|FIXME)\b/.test(text)) return false;
  const plain = text
    .toLowerCase()
    .replace(/\b(?:no (?:other )?changes?(?: needed)?|not (?:changed|shown)|as[ -]is)\b/g, 'unchanged');
  const words = plain.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const pointers = words.filter((word) => POINTERS.has(word));
  const own = words.filter((word) => !POINTERS.has(word) && !FILLERS.has(word) && !isPiece(word));
  const points = pointers.length > 0;
  const isDotted = ELLIPSIS_FIRST.test(text) || ELLIPSIS_LAST.test(text);
  if (!isComment) return dropsCode && points && own.length <= Number(isDotted) && isBarePhrase(text, words.length);

  const isExplicit = own.length === 0 && words.some(isPiece) && (pointers.length > 1 || /\brest of\b/.test(plain));
  if (isExplicit || (isDotted && points && own.length <= 2)) return true;
  if (!dropsCode) return false;
  if (ELLIPSIS_FIRST.test(text) || (isOwnLine && /^[[(（][^()[\]]+[\])）]$/.test(text))) return true;
  if (!standsAlone) return points && own.length === 0 && (words.some(isPiece) || !text.endsWith('.'));
  // One English word before dots, as in "Loading...", tells of progress.
  if (isDotted && !/^[a-z]+ing\W+$/i.test(text)) return true;
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const isNounPhrase = POINTERS.has(last) || isPiece(last) || (POINTERS.has(first) && !text.endsWith('.'));
  return points && own.length <= (isNounPhrase ? 3 : 1);
}

function isPiece(word: string): boolean {
  return [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].some((form) =>
    PIECES.has(form),
  );
}

/** Words with no operator among them. `...rest` and `import other` are code, and a full stop ends a docstring's sentence. */
function isBarePhrase(text: string, wordCount: number): boolean {
  const [, opening, closing] = /^([[(<#'!;%]? ?(?:\.{3} |…)?)[\p{L}\s]+((?:\.{3}|…)? ?[\])>]?)$/u.exec(text) ?? [];
  return opening !== undefined && wordCount >= (opening || closing ? 2 : 3);
}
