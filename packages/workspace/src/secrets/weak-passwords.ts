// A weak password looks like any other word, so only what surrounds it tells it from a label or a constant's name.
import { wordsOf } from '@germane/core';
import type { Literal, Place } from './literals.js';
import type { SecretName } from './secret-names.js';
import { describesPassword, isPassphrase } from './values.js';

export interface Assignment {
  readonly name: SecretName;
  readonly place: Place;
  readonly literal: Literal;
  /** All between the name and the value, quotes included. */
  readonly operator: string;
}

/** Whether the value is some other fact about a password: its label, its selector, or the code of an error. */
export function isAboutPassword({ name, literal: { value }, place: { text, dialect } }: Assignment): boolean {
  if (name.expects !== 'chosen') return false;
  const around = text.slice(Math.max(0, name.start - NEIGHBOURHOOD), name.end + NEIGHBOURHOOD);
  if (name.words.join() === 'pass' && /\bfail\w*["']? ?[:=]/i.test(around)) return true;
  if (/^[A-Z]+(?:_[A-Z\d]+)+$/.test(value) && name.words.some((word) => ACTION_OR_STATE.test(word))) return true;
  return dialect === 'code' && /^[A-Z][a-z-]+\W?$/.test(value) && EMAIL_LABEL.test(around);
}

/** Whether plain words that are assigned to a password's name are the password. */
export function areWordsSecret({ name, literal: { value, isQuoted }, place }: Assignment): boolean {
  const { text, dialect, before } = place;
  const words = wordsOf(value);
  const isConstantName = /^[A-Z]+_[A-Z_]+$/.test(value) && words.includes(name.words.at(-1) ?? '');
  if (isConstantName || words.join('') === name.words.join('')) return false;
  if (name.words.some((word) => ACTION_OR_STATE.test(word))) return false;
  if (TABLE.test(headingOf(text, name.start - before.length, before))) return false;
  if (dialect === 'config' || (value.endsWith('!') && !describesPassword(words[0] ?? ''))) return true;
  // Outside configuration, `pass` and `pwd` have other meanings, and `PASSWORD = "new_password"` names a field.
  const isPlainName = /pass(?:word|wd|phrase)$|^(?:(?:db|smtp|mail|ftp|admin|user) )?pass$/.test(name.words.join(' '));
  if (isQuoted && !isPlainName && !text.slice(name.start, name.end).includes('SECRET')) return false;
  return isPassphrase(value) || !/pass(?:word)?$|^pass|pwd|[.:]|[^ -~]/i.test(value);
}

/** In characters, on each side of the name. */
const NEIGHBOURHOOD = 160;
const MAX_HEADING_DISTANCE = 1000;

/** As in `forgot_password`, `showPassword` and `UPDATE_PASSWORD`. */
const ACTION_OR_STATE =
  /^(?:forgot|reset|change|update|show|hide|toggle|ask|prompt|enter|no|has|is|use|label|invalid|incorrect|wrong)$/;
/** Where the field beside it has a word and no address, these are a form's labels. */
const EMAIL_LABEL = /e-?mail["']? ?(?::|=>) ?["'][A-Z][^@"'\n]*["']/i;
/** The name of a table that holds something else for each field of a form. */
const TABLE =
  /(?:label|message|error|translation|i18n|locale|rule|selector|locator|icon|colou?r|route|hint|title)s?\b/i;

/** What opens the object or block in which a line stands: the start of that line, or the last line indented less. */
function headingOf(text: string, lineStart: number, before: string): string {
  if (/[{[]/.test(before)) return before.replace(/[{[][^{[]*$/, '');
  const indent = before.search(/\S|$/);
  const lines = text.slice(Math.max(0, lineStart - MAX_HEADING_DISTANCE), lineStart).split('\n');
  return lines.findLast((line) => /\S/.test(line.slice(0, indent)) && /[{[:]\s*$/.test(line)) ?? '';
}
