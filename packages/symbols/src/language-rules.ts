import { languageOf } from '@germane/syntax';
import { type Ecosystem, recordOf } from '@germane/syntax/internal';

/** Languages of one family can name each other's definitions. */
export function familyOf(language: string): string {
  return recordOf(language).family ?? language;
}

export function ecosystemOf(path: string): Ecosystem | undefined {
  return recordOf(languageOf(path).id).ecosystem;
}

export function isSelf(qualifier: string): boolean {
  return /^\$?(self|Self|this|cls|super|static|parent|base)$/.test(qualifier);
}

const BUILT_IN_MEMBERS = new Set(
  `add append apply at call catch clear clone close contains copy count delete entries equals error extend filter find first
  foreach format get has includes index insert into isempty items iter join keys last len length map match next open pop
  push put read remove replace set size slice sort split string test then tostring trim update values write`.split(
    /\s+/,
  ),
);

/** The strings, collections and streams of most languages have a member of this name. */
export function isBuiltInMember(name: string): boolean {
  return BUILT_IN_MEMBERS.has(name.replaceAll('_', '').toLowerCase());
}

const KEYWORDS = new Set(
  `and as async await bool boolean break case catch char class const continue def defer do elif else enum except export extends
  false final finally fn for from func function if impl import in instanceof int interface is let match mut new nil none not
  null number of or private protected pub public raise range return self static str string struct switch this throw true try
  type typeof undefined use var void while with yield`.split(/\s+/),
);

/** The name belongs to the language, so two lines that share it have nothing in common. */
export function isBuiltIn(name: string): boolean {
  return KEYWORDS.has(name.toLowerCase()) || isBuiltInMember(name);
}
