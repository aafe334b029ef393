import { memoize, wordsOf } from '@germane/core';
import { isRandom } from './randomness.js';

/** A name that promises a secret, such as `DB_PASSWORD`, `stripeKey` or `X-Auth-Token`, with its offsets in a text. */
export interface SecretName extends Meaning {
  readonly start: number;
  readonly end: number;
}

interface Meaning {
  /** In lower case, without an ending such as `2`, `prod` or `value`. */
  readonly words: readonly string[];
  readonly kind: string;
  /**
   * What its value must look like to be masked. A person may have `chosen` a password, so even a word counts. Tokens
   * and keys are `random`, and their names mean much else. A name as vague as `key` needs a `long` random value.
   */
  readonly expects: 'chosen' | 'random' | 'long';
  readonly isPlural: boolean;
  /** Whether the secret is the name's last word, and so what it names. `tokenCache` names a cache. */
  readonly isSubject: boolean;
}

export function* secretNamesIn(text: string): Generator<SecretName> {
  const meaningOfName = memoize(meaningOf);
  let end = 0;
  for (const { index } of text.matchAll(STEM)) {
    if (index < end) continue;
    let start = index;
    while (start > end && isInName(text, start - 1)) start--;
    for (end = index; isInName(text, end); ) end++;
    while (text[end - 1] === '.') end--;
    if (end - start > MAX_NAME_LENGTH) continue;
    const name = text.slice(start, end);
    const meaning = text[end] === '(' ? meaningOfCall(name, meaningOfName(name)) : meaningOfName(name);
    if (meaning && !text.endsWith('[REDACTED:', start)) yield { start, end, ...meaning };
  }
}

/** Whether a name says that its value is about a secret and is not one: `tokenUrl`, `key_id`, `password_hash`. */
export function namesSomethingPublic(name: string): boolean {
  return PUBLIC_ENDING.test(wordsOf(name).at(-1) ?? '');
}

const MAX_NAME_LENGTH = 100;
const STEM =
  /pass|pw|psk|bearer|secret|token|key|cred|salt|pepper|auth(?!or\b)|connect|log_?in|sign_?in|jwt\.|hmac|pdo|mysqli/gi;

/** A call that logs in or signs takes a secret, though no argument has a name. Most calls about keys take none. */
function meaningOfCall(name: string, meaning: Meaning | undefined): Meaning | undefined {
  if (LOGS_IN.test(name)) return { words: [], kind: 'password', expects: 'random', isPlural: false, isSubject: true };
  return meaning?.isSubject && (meaning.kind !== 'api-key' || CREDENTIAL_KEY.test(name)) ? meaning : undefined;
}

const LOGS_IN = /(?:connect(?:ion)?|log_?in|sign_?in|authenticate|jwt\.(?:sign|verify)|hmac|pdo|mysqli)$/i;
const CREDENTIAL_KEY = /secret|api|access|private|sign|encrypt|licen[cs]e/i;

const IN_NAME = Array.from({ length: 128 }, (_, code) => /[\w.-]/.test(String.fromCharCode(code)));

function isInName(text: string, offset: number): boolean {
  return IN_NAME[text.charCodeAt(offset)] === true;
}

/** The long ones may end a longer word, as in `PGPASSWORD` and `apikey`. */
const SECRET_WORD =
  /(?:pass(?:word|wd|phrase|code)|pwd|secret|token|credential|^(?:db|ftp|smtp|ssh|store|key|admin|user|root|require)?pass|^(?:bind|root)?pw|^psk|^bearer|^cred|^salt|^pepper|^auth(?:orization)?|^(?:api|access|private|secret|signing|encryption|auth|master|license|subscription|app)?key)s?\d*$/;
const VARIANT = /^(?:\d+|confirm(?:ation)?|prod(?:uction)?|staging|dev|live|value|string|text|plain|bytes)$/;
const PUBLIC_ENDING =
  /^(?:\w{0,2}id|name|label|type|ur[il]|endpoint|address|host|path|file|dir|ref|arn|version|commit|image|uses|hash(?:ed)?|digest|checksum|integrity|fingerprint|sha|md|regexp?|pattern|format|char|charset|alphabet|prefix|class|icon|colou?r|selector)s?\d*$/;
/** Keys that look things up, and those that are meant to be published. */
const OPEN_KEY =
  /\b(?:pub(?:lic|lishable)?|site|host|gpg|cache|storage|unique|lookup|index|lock|primary|foreign|sort|partition|row|object|idempotency|socket|page|next) (?:\w+ )?(?:key|token)/;
/** Other secrets are often only the name of one that is kept elsewhere. */
const CHOSEN_SECRET = /(?:client|jwt|session|app|api|webhook|cookie|signing|shared|consumer) ?secret$|secret key$/;
const OTHER_PASS = /\b(?:proxy|\w*cgi|uwsgi|grpc|render) pass$/;

function meaningOf(name: string): Meaning | undefined {
  const words = wordsOf(name);
  const at = words.findLastIndex((word) => SECRET_WORD.test(word));
  if (at === -1 || namesSomethingPublic(name)) return undefined;
  while (VARIANT.test(words.at(-1) ?? '')) words.pop();
  const phrase = words.join(' ').replace(/\d+$/, '');
  if (OPEN_KEY.test(phrase) || OTHER_PASS.test(phrase)) return undefined;
  const isLast = at === words.length - 1;
  const word = words[at]?.replace(/\d+$/, '') ?? '';
  const isPlural = /[^s]s$/.test(word);
  const isChosen = isLast && !isPlural && (/pass|pwd/.test(word) || CHOSEN_SECRET.test(phrase));
  if (!isLast && (/^(?:auth|cred)/.test(word) || isRandom(name))) return undefined;
  const isVague = /^keys?$/.test(word) && (!isLast || /(?:^\w?|\.)keys?$/i.test(name)) && !CREDENTIAL_KEY.test(phrase);
  return {
    words,
    kind: kindOf(phrase),
    expects: isChosen ? 'chosen' : isVague ? 'long' : 'random',
    isPlural: isLast && isPlural,
    isSubject: isLast,
  };
}

function kindOf(phrase: string): string {
  if (/pass|pw/.test(phrase)) return 'password';
  if (/secret ?access/.test(phrase)) return 'aws-secret-key';
  if (/token/.test(phrase)) return 'token';
  return /key/.test(phrase) && !/secret/.test(phrase) ? 'api-key' : 'secret';
}
