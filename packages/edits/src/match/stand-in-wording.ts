/** What is around a new line. The more that suggests a stand-in, the weaker the wording that counts as one. */
export interface Surroundings {
  /** Old code is gone from there, and not just moved or reworded. */
  readonly dropsCode: boolean;
  /** All that happens there is that one line is swapped for new code. */
  readonly isSwap: boolean;
  /** It neither describes new code nor is a line of a longer comment. */
  readonly standsAlone: boolean;
  readonly isComment: boolean;
  /** It is a whole comment on a line of its own. */
  readonly isOwnLine: boolean;
}

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(' '));

/** Words that point at text which is not written here. */
const POINTERS = wordSet(
  'existing remaining remainder rest previous original other others same unchanged unmodified untouched ' +
    'omitted elided truncated snip snipped brevity remain remains stay stays',
);
/** Words that do so only in a comment that says nothing else, unlike "Nothing to do here". */
const WEAK_POINTERS = wordSet('here above before earlier more etc keep kept skipped continue continues continued');
/** Words for a piece of a program, in the singular. */
const PIECES = wordSet(
  'code file function method class component module implementation logic content body import test case property ' +
    'prop field route handler style config configuration line definition member option setting section step stuff',
);
const FILLERS = wordSet(
  'the a an this that these those your my of as is are was it in to for and or with all everything else some ' +
    'goes go on from below left exactly just old current',
);
const SAYS_UNCHANGED =
  /\b(?:no (?:other )?changes?(?: needed)?|not (?:changed|shown)|as[ -](?:is|before|above|it was))\b/g;
const ELLIPSIS_FIRST = /^[[(]?\s*(?:\.{3}|…)/;
const ELLIPSIS_LAST = /(?:\.{3}|…)\s*[\])]?$/;
/** A longer text says more than that something is left out. */
const MAX_LENGTH = 160;

/**
 * Whether a text says that code is left out. An ellipsis or a bracketed aside says so in any language. English also
 * does by pointing at other text while saying next to nothing of its own.
 */
export function readsAsStandIn(
  text: string,
  { dropsCode, isSwap, standsAlone, isComment, isOwnLine }: Surroundings,
): boolean {
  if (text.length > MAX_LENGTH || /^(?:TODO|FIXME)\b/.test(text)) return false;
  const plain = text.toLowerCase().replace(SAYS_UNCHANGED, 'unchanged');
  const words = (plain.match(/[\p{L}\p{N}_]+/gu) ?? []).filter((word) => !FILLERS.has(word));
  const pointers = words.filter((word) => POINTERS.has(word) || WEAK_POINTERS.has(word));
  const own = words.length - pointers.length - words.filter(isPiece).length;
  const onlyPoints = pointers.length > 0 && own === 0;
  const pointsClearly = words.some((word) => POINTERS.has(word));
  const isDotted = ELLIPSIS_FIRST.test(text) || ELLIPSIS_LAST.test(text);
  if (!isComment) return dropsCode && pointsClearly && own <= Number(isDotted) && isBarePhrase(text);

  const isExplicit = onlyPoints && words.some(isPiece) && (pointers.length > 1 || words[0] === 'rest');
  if (isExplicit && (standsAlone || words.includes('code'))) return true;
  if ((isDotted && onlyPoints) || (ELLIPSIS_FIRST.test(text) && pointsClearly && own <= 2)) return true;
  if (!dropsCode) return false;
  if (ELLIPSIS_FIRST.test(text) || (isOwnLine && /^[[(（][^()[\]]+[\])）]$/.test(text))) return true;
  if (!standsAlone)
    return onlyPoints && (isSwap ? /code|logic|unchanged/i.test(text) : !text.endsWith('.') || words.some(isPiece));
  // One English word before dots, as in "Loading...", tells of progress.
  if (onlyPoints || (isDotted && !/^[a-z]+ing\W+$/i.test(text))) return true;
  // "Existing error handling" and "setup stays the same" name code. "Existing code relies on this." speaks of it.
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const namesCode =
    (first === pointers[0] && (!text.endsWith('.') || isPiece(last))) || (POINTERS.has(last) && last !== 'rest');
  return pointsClearly && namesCode && own <= 3;
}

function isPiece(word: string): boolean {
  return [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].some((form) =>
    PIECES.has(form),
  );
}

/** Words with no operator among them. `...rest` and `import other` are code, and a full stop ends a docstring's sentence. */
function isBarePhrase(text: string): boolean {
  const phrase = /^[*_]*([[(<'!;]? ?(?:\.{3} |…)?)([\p{L}\s]+)((?:\.{3}|…)? ?[\])>]?)[*_]*$/u.exec(text);
  const [, opening, words = '', closing] = phrase ?? [];
  const count = words.trim().split(' ').length;
  return phrase !== null && (count >= (opening || closing ? 2 : 3) || /^[[(<](?:unchanged|omitted|snip)/i.test(text));
}
