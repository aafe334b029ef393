const NAME = /^[*@$!:=]*[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)*[?!:]?$/;

/** Without quotes, what may be a name, a type, a number or an expression is taken for one. */
export function isCode(value: string): boolean {
  if (!NAME.test(value)) return /^[\d._]+$/.test(value) || !/\d|\w[@#%^!]\w/.test(value);
  const isMemberOrType = /[.:]|->|^[A-Za-z]+(?:16|32|64|128|256|512)$|pass(?:word)?\d$/i.test(value);
  return isMemberOrType || !/\d\d|\d[A-Za-z]+\d|^[A-Za-z]{6,}\d!?$/.test(value);
}

/** Words, perhaps joined into a name: a label, a message or the name of a field. */
export function isWords(value: string): boolean {
  return WORDS.test(value);
}

const WORDS =
  /^[-_.:$@#]*(?:[A-Z]?[a-z]+|[A-Z]+(?![a-z]))(?:[-_.:/]+(?:[A-Z]?[a-z]+|[A-Z]+(?![a-z]))|[A-Z][a-z]+)*[_.:?]*$/;

/** A URL, a path, a version, or text in another script. */
export function isAddressOrProse(value: string): boolean {
  return /^(?:[a-z]+:\/\/|\.{1,2}\/|[~^]?\d+\.\d+\.|~?\/[a-z][\w.-]*(?:\/[\w.-]+)*\/?$)|\P{ASCII}{2}/u.test(value);
}

/** Four or more plain words that make no sentence. */
export function isPassphrase(value: string): boolean {
  return /^[a-z]+(?:[- ][a-z]+){3,}$/.test(value) && !value.split(/[- ]/).some(describesPassword);
}

/** Whether a word after `password:` says something about a password, as a type, a rule or a sentence does. */
export function describesPassword(word: string): boolean {
  return (
    DESCRIPTIONS.has(word.toLowerCase()) ||
    /^(?:new|old|the|user|plain|raw|hashed)[-_]?(?:password|pwd?)$|^u?int\d+$/i.test(word)
  );
}

const DESCRIPTIONS = new Set(
  [
    'string str text char varchar bytes byte int integer number bool boolean any unknown never object symbol buffer',
    'true false null nil none undefined empty blank yes off auto default unset missing present absent self this',
    'required optional nullable enabled disabled hidden masked filtered readonly sensitive secure confirmed',
    'hash hashed digest encrypted encoded plain plaintext cleartext bcrypt scrypt argon2 md5 sha1 sha256',
    'value input field param arg data form prompt ask stdin file env random generated credential credentials lock key',
    'invalid incorrect wrong expired mismatch error failed denied rejected weak short long reset change changed forgot',
    'the a an and or not for from with without that to of in is was are be must should can cannot will does then when if',
    'see use used using enter please authentication option flag argument',
  ].flatMap((group) => group.split(' ')),
);

/** Tokens and keys are made by machines, and their names are used for much else, so the bar is high. */
export function isLikelyKey(value: string): boolean {
  if (value.length < 12 || /\s|\P{ASCII}/u.test(value) || isAddressOrProse(value) || isWords(value)) return false;
  const turns = value.match(/\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z](?![a-z]{2})/g)?.length ?? 0;
  return turns >= 3 || (value.length >= 16 && /\d{3}/.test(value) && /[A-Za-z]/.test(value));
}
