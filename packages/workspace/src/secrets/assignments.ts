import { type Secret, secretOf } from './detector.js';
import type { Dialect } from './dialect.js';
import { isPlaceholder } from './placeholders.js';
import { describesPassword, isAddressOrProse, isCode, isLikelyKey, isPassphrase, isWords } from './values.js';

/** Finds literal values given to a name that promises a secret: `password = "…"`, `API_KEY=…`, `"token": "…"`. */
export function findAssignedSecrets(text: string, dialect: Dialect): Secret[] {
  const secrets: Secret[] = [];
  for (const { 0: ending, index } of text.matchAll(NAME_END)) {
    const end = index + ending.length;
    const quoted = matchAt(QUOTED, text, end);
    const match = quoted ?? matchAt(PAIRED, text, end) ?? matchAt(BARE, text, end) ?? matchAt(ELEMENT, text, end);
    const value = match?.groups?.value;
    if (!match || !value || isPlaceholder(value) || isAddressOrProse(value)) continue;
    const secret = secretOf(kindOf(ending), match);
    const lead = text.slice(Math.max(0, index - MAX_LEAD), end);
    const line = lead.slice(lead.lastIndexOf('\n') + 1);
    const name = /(?<![\w.-])[\w.-]*$/.exec(line)?.[0] ?? ending;
    const assignment = {
      before: line.slice(0, -name.length),
      name: name.replace(VARIANT, ''),
      operator: text.slice(end, secret.start),
      value,
      after: text.slice(secret.end, secret.end + 3),
      isQuoted: Boolean(quoted ?? match.groups?.quote),
    };
    if (isSecret(assignment, dialect)) secrets.push(secret);
  }
  return secrets;
}

interface Assignment {
  /** What stands on the line before the name. */
  readonly before: string;
  readonly name: string;
  /** All between the name and the value, quotes included. */
  readonly operator: string;
  readonly value: string;
  readonly after: string;
  readonly isQuoted: boolean;
}

const MAX_LEAD = 120;

const NAME_END =
  /(?:pass(?:word|wd|phrase)?|pwd|secret(?:[_-]?access[_-]?key|[_-]?key(?:[_-]?base)?)?|token|(?:api|access|private|signing|encryption|auth|master|license|subscription|app)[_-]?key)(?:_?(?:\d|confirm(?:ation)?|prod(?:uction)?|staging|dev|live))?\b/gi;
const VARIANT = /_?(?:\d|confirm(?:ation)?|prod(?:uction)?|staging|dev|live)$/i;

/** What leads from a name to its value in code. A comma counts in `define('DB_PASSWORD', '…')`. */
const OPERATORS = [
  /\\?["']?\]?(?:: ?[\w&][\w&<>' ]{0,23}?| string)?[ \t]*(?::=|=>|=|:)/,
  /(?<=\(["'][A-Z]{1,30}(?:_[A-Z]{1,30}){1,8})["'],/,
  /(?<=_[A-Z]{3,10})(?:["'][)\]])? (?:\|\||\?\?|or)/,
  /(?<=(?:\.|\bset|\bwith)[Pp]assword)\(/,
  /(?<=#define \w{1,60}) /,
];
const QUOTED = new RegExp(
  `(?:${OPERATORS.map(({ source }) => source).join('|')})${/\s{0,40}[bur@]?(?<quote>\\"|["'`])(?<value>(?:(?!\k<quote>)(?:[^\\\n]|\\.)){4,500})\k<quote>/.source}`,
  'dy',
);
/** The name and the value are two fields, as in a Kubernetes manifest or in `<add key="…" value="…"/>`. */
const PAIRED = /["']?,?\s{1,40}"?value"?(?:: *|=)(?<quote>["']?)(?<value>[^\s"']{4,500})\k<quote>(?=[\s/>},]|$)/dy;
/** As in YAML, INI, shell, a query string or a connection string. */
const BARE =
  /(?:(?<=\$\{\w{1,60}):-|[ \t]*[=:][ \t]*)(?<value>[^\s"'`;,&(){}<>[\]\\]{4,500})(?=[\s;&"'`}]|$|, ?\w|\\n)/dy;
const ELEMENT = />(?<value>[^\s<]{4,500})<\//dy;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function kindOf(name: string): string {
  if (/pass|pwd/i.test(name)) return 'password';
  if (/secret.?access/i.test(name)) return 'aws-secret-key';
  if (/secret/i.test(name)) return 'secret';
  return /token/i.test(name) ? 'token' : 'api-key';
}

/** `pass` and `pwd` have other meanings, so words count as their values only in configuration. */
const SHORT_FOR_PASSWORD = /(?:(?:^|(?<!proxy|cgi|uwsgi|grpc)[_.-])pass|pwd)$/i;
const PASSWORD = /pass(?:word|wd|phrase)$/i;
/** Other secrets are often only the name of one that is kept elsewhere. */
const CHOSEN_SECRET =
  /(?:client|jwt|session|app|api|webhook|cookie|signing|shared|consumer)[_.-]?secret$|secret[_-]key$/i;
/** A label or a switch: `forgot_password`, `showPassword`, `label.password`. */
const ABOUT_A_PASSWORD =
  /(?:^|[_.-])(?:forgot|reset|change|show|hide|ask|prompt|no|has|is|use|label|invalid|enter)[\w.-]*pass\w*$/i;

function isSecret(assignment: Assignment, dialect: Dialect): boolean {
  const { name, value, isQuoted } = assignment;
  const isPassword = PASSWORD.test(name) || SHORT_FOR_PASSWORD.test(name);
  if (!isPassword && /pass$/i.test(name)) return false;
  const isLiteral = isQuoted || isBareLiteral(assignment, dialect);
  if (!isLiteral && (isCode(value) || (dialect === 'code' && assignment.after.startsWith(',')))) return false;
  if (isLikelyKey(value)) return true;
  if (!isPassword && !(isLiteral && CHOSEN_SECRET.test(name))) return false;
  if (describesPassword(value)) return false;
  if (!isWords(value) && !/\s/.test(value)) return value.length >= 6 || (isLiteral && /^\w+$/.test(value));
  return isLiteral && dialect !== 'translation' && areWordsSecret(assignment, dialect);
}

function areWordsSecret({ name, value, isQuoted }: Assignment, dialect: Dialect): boolean {
  if (ABOUT_A_PASSWORD.test(name)) return false;
  if (dialect === 'config') return !/\s/.test(value) || isPassphrase(value);
  if (
    isQuoted &&
    !PASSWORD.test(name) &&
    !/^(?:pass|(?:DB|SMTP|MAIL|FTP|ADMIN|USER)_PASS|[A-Z_]*SECRET(?:_KEY)?)$/.test(name)
  )
    return false;
  // In code, `PASSWORD = "new_password"` names a field.
  return isPassphrase(value) || !/\s|pass(?:word)?$|^pass|pwd|[.:]/i.test(value);
}

/** Whether a value without quotes is text all the same, and no variable or type. */
function isBareLiteral({ before, name, operator, value, after }: Assignment, dialect: Dialect): boolean {
  if (/^[$*!@%=:~+?-]/.test(value) || dialect === 'translation') return false;
  const endsLine = /^(?:[ \t]*(?:\r?\n|$)|[ \t]+#)/.test(after);
  if (dialect === 'config') return endsLine || /^(?: ?}|,)/.test(after) || !operator.endsWith(' ');
  const isVariable = operator === '=' && /^[A-Z_]+$/.test(name);
  const isInString = operator === '=' && /\w=[^\s=]+[; &]$|\w\?$/.test(before) && !/,\s*$/.test(before);
  if (operator === '>' || ((isVariable || isInString) && !/[._]/.test(value) && !after.startsWith(','))) return true;
  if (!/^[a-z]+\d*[.?!]?$/.test(value) || operator.includes(' =')) return false;
  if (dialect === 'message') return !after.startsWith(';');
  return endsLine && (dialect === 'document' ? /^[\s*#>-]*$/ : /^\s*(?:\/\/|#|\*) *$/).test(before);
}
