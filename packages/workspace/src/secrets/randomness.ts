import { matchAt } from './detector.js';

/**
 * Whether a machine seems to have made a value, or a long stretch of it. Each pair of neighbouring characters is
 * evidence: written words keep to one case and to common pairs of letters, and random text seldom does so for long.
 */
export function isRandom(whole: string): boolean {
  if (whole.length < MIN_LENGTH) return false;
  const value = whole.slice(0, SAMPLE_LENGTH).replace(TECHNICAL_TERM, '-').replace(ENTITY, '&');
  if (/[^!-~]/.test(value) || !VARIED.test(value)) return false;
  let [total, stretch, commonPairs] = [0, 0, 0];
  for (let i = 1; i < value.length && stretch < RANDOM_STRETCH; i++) {
    const kind = kindOfPair(value, i);
    commonPairs = kind === 'common' ? commonPairs + 1 : 0;
    const evidence = kind === 'common' ? -Math.min(commonPairs - 1, MAX_AGAINST) : EVIDENCE[kind];
    total += evidence;
    stretch = Math.max(0, stretch + evidence);
  }
  return total >= RANDOM_TOTAL || stretch >= RANDOM_STRETCH;
}

/** Words of the trade that mix letters and digits, as random text does. */
export const TECHNICAL_TERM: RegExp =
  /(?:u?int|utf|sha|base|aes)-?(?:8|16|32|64|128|256|384|512)|[hre]s256|sha-?1|md5|latin1|i18n|l10n|a11y|x509|oauth2|argon2|pbkdf2|oaep|mgf1|hmac/gi;

const ENTITY = /&(?:amp;)?(?:[a-z]{2,4}|#\d+);/g;

const MIN_LENGTH = 8;
const SAMPLE_LENGTH = 100;
/** Abbreviations such as `pgsql` are as odd as random letters, but they keep to one case, and are short. */
const VARIED = /^(?=.*[a-z])(?=.*[A-Z])|^(?=.*\d)(?=.*[A-Za-z])|[A-Za-z]{12}|^(?=.*[A-Za-z\d]).*[!#%&*@^`|~]/;

/** What a pair adds for randomness. A common pair takes away, and the more so the longer its word has gone on. */
const EVIDENCE = { neutral: 0, bracket: 1, acronym: 1, symbol: 2, rare: 2, letterAndDigit: 2, caseChange: 3 };
const MAX_AGAINST = 3;
const RANDOM_TOTAL = 4;
const RANDOM_STRETCH = 20;

/** Each letter, with the letters that commonly follow it. These make up 98.5% of the pairs in words of source code. */
const COMMON_PAIRS = new Set(
  [
    'a:bcdfgiklmnprstuvwxy b:acdeijlorsuy c:acehiklorstuy d:adeilmorsuy e:abcdefghilmnopqrstvwxy f:aefilortuy',
    'g:aeghilnorsu h:aeiortu i:abcdefgklmnoprstvxz j:aeosu k:aeins l:abdefilopstuvy m:abeilmopsuy',
    'n:acdefgijklmnopstuvy o:abcdefgijklmnoprstuvw p:adeiloprstuy q:u r:abcdefgiklmnorstuvwy s:acefhiklmnopstuwy',
    't:acdefhilmoprstuwy u:abcdefgilmnprst v:aeio w:aehinors x:aceipt y:einopst z:e',
  ]
    .flatMap((line) => line.split(' '))
    .flatMap(([first, , ...followers]) => followers.map((follower) => `${first}${follower}`)),
);

const BETWEEN_WORDS = /(?<=[a-z]{2})[A-Z][a-z]{2}/y;
/** Where capitals meet a whole word, as twice in `parseHTMLPage`. */
const BESIDE_ACRONYM = /(?<=[a-z]{2})[A-Z]{3}|(?<=[A-Z]{2})[A-Z][a-z]{3}/y;
const CASE_CHANGE = /(?<=[a-z])[A-Z]|(?<=[A-Z])[A-Z][a-z]/y;

/** Of the character at `i` and the one before it. */
function kindOfPair(value: string, i: number): keyof typeof EVIDENCE | 'common' {
  const pair = value.slice(i - 1, i + 1);
  if (/\d\d|[-_./:][\w./:-]|\w[-_./:]/.test(pair)) return 'neutral';
  if (/\W/.test(pair)) return /[!#%&*+;<>?@^`|~]/.test(pair) ? 'symbol' : 'bracket';
  if (/\d/.test(pair)) return 'letterAndDigit';
  if (matchAt(BETWEEN_WORDS, value, i)) return 'neutral';
  if (matchAt(CASE_CHANGE, value, i)) return matchAt(BESIDE_ACRONYM, value, i) ? 'acronym' : 'caseChange';
  return COMMON_PAIRS.has(pair.toLowerCase()) ? 'common' : 'rare';
}
