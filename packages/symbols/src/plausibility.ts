import type { IndexedFile, IndexedSymbol } from '@germane/code-index';
import { folderOf, isCallable, memoizeWeakly, type Reference, wordsOf } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import { isBuiltInMember, isSelf } from './language-rules.js';

/** What is known about the file in which a name is used. */
export interface FileContext {
  readonly file: IndexedFile;
  readonly folder: string;
  readonly imported: ReadonlySet<string>;
  /** The files whose names it can use bare. */
  readonly open: ReadonlySet<string>;
  /** Every name that it defines, imports or refers to. */
  readonly names: ReadonlySet<string>;
}

/** Odds against the name meaning something outside the workspace, which has odds of 1. */
const ODDS = {
  sameFile: 200, // The file defines it, or the qualifier is its type's name
  open: 30, // Its package or module needs no import, or is the qualifier
  global: 6, // The language lets any file use the name, and nothing speaks against it
  unimported: 0.1, // The file would have to import it, and does not
  anyMember: 0.5, // A member, after a receiver of unknown type. The rest multiply the odds above
  receiverNamedLikeType: 8, // As `doc` is like `Document`
  typeMentioned: 5, // The file names the member's type somewhere
  nearby: 2.5, // It is in this file, in one that this imports, or in the same folder
  hidden: 0.03, // It is in a test, an example or vendored code that the file does not import
  builtIn: 0.02, // Strings and collections have a member of that name too
  wrongKind: 0.1, // It is private, or of a kind that does not suit the use
  secondary: 0.15, // A prototype or an `impl` block, beside the real definition
};

/** How well a definition fits a use of its name that no import settles. */
export function plausibility(
  { kind, qualifier }: Pick<Reference, 'kind' | 'qualifier'>,
  from: FileContext,
): (symbol: IndexedSymbol) => number {
  const receiver = wordsOf(qualifier ?? '');
  return (symbol) => {
    if (!isUsableAs(symbol, { kind, qualifier })) return 0;
    const odds = qualifier === undefined ? asBareName(symbol, from) : asMember(symbol, qualifier, receiver, from);
    return odds * visibility(symbol, from) * agreement(symbol, kind) * (isSecondary(symbol) ? ODDS.secondary : 1);
  };
}

/** Where fields and methods are kept apart, `a.b` is never a method and `a.b()` never a field. */
export function isUsableAs(
  { kind, file }: Pick<IndexedSymbol, 'kind' | 'file'>,
  use: Pick<Reference, 'kind' | 'qualifier'>,
): boolean {
  const { keepsFieldsApart, importsEveryName } = recordOf(file.language);
  if (use.qualifier === undefined) return kind !== 'method' || !importsEveryName;
  if (!keepsFieldsApart || /^\p{Lu}/u.test(use.qualifier)) return true;
  return use.kind === 'call' ? kind !== 'field' : kind !== 'method';
}

export function isSecondary({ declaration, kind }: IndexedSymbol): boolean {
  return declaration === true || kind === 'extension';
}

function asBareName({ file, container, kind }: IndexedSymbol, from: FileContext): number {
  const isMember = container !== undefined && (kind === 'method' || kind === 'field');
  if (isMember && recordOf(from.file.language).needsReceiver) return 0;
  if (file === from.file) return isMember ? ODDS.open : ODDS.sameFile;
  if (isMember) return from.names.has(ownerOf(container)) ? ODDS.global : ODDS.unimported;
  if (from.open.has(file.path)) return ODDS.open;
  return recordOf(from.file.language).importsEveryName ? ODDS.unimported : ODDS.global;
}

/** Hundreds of methods may bear one name, and each is weighed at every use of it. */
const factsOf = memoizeWeakly(({ file, container, name }: IndexedSymbol) => {
  const owner = container === undefined ? undefined : ownerOf(container);
  return { owner, ownerWords: wordsOf(owner ?? ''), folder: folderOf(file.path), isBuiltIn: isBuiltInMember(name) };
});

function asMember(symbol: IndexedSymbol, qualifier: string, receiver: readonly string[], from: FileContext): number {
  const { file } = symbol;
  const { owner, ownerWords, folder, isBuiltIn } = factsOf(symbol);
  const isOwnMember = file === from.file && (owner !== undefined || symbol.kind === 'method') && isSelf(qualifier);
  if (owner === qualifier || isOwnMember) return ODDS.sameFile;
  const near = file === from.file || from.imported.has(file.path) || folder === from.folder;
  const odds = ODDS.anyMember * (near ? ODDS.nearby : 1);
  if (owner === undefined) return isModuleOf(file, qualifier) ? ODDS.open : odds * ODDS.wrongKind;
  const known = from.names.has(owner) ? ODDS.typeMentioned : 1;
  // A `poetry_config` with a `get` is more likely a dictionary than a `Config`.
  const telling = isBuiltIn ? receiver : receiver.slice(-1);
  if (telling.length > 0 && telling.every((word) => namedAlike(word, ownerWords)))
    return odds * known * ODDS.receiverNamedLikeType;
  return odds * known * (isBuiltIn ? ODDS.builtIn : 1);
}

/** `json` for `src/json/tag.py`; `helix_event`, or `event`, for a file of the package `helix-event`. */
function isModuleOf({ path }: IndexedFile, qualifier: string): boolean {
  return path
    .split(/[/.]/)
    .some((part) => part.replaceAll('-', '_') === qualifier || part.split('-').includes(qualifier));
}

/** `store` or `_user_store` for a `UserStore`, `doc` for a `Document`. */
function namedAlike(wordOfReceiver: string, wordsOfType: readonly string[]): boolean {
  return wordOfReceiver.length > 1 && wordsOfType.some((word) => word.startsWith(wordOfReceiver));
}

function visibility({ file, exported }: IndexedSymbol, from: FileContext): number {
  if (file === from.file) return 1;
  const isPrivate = !exported && !from.open.has(file.path);
  const isNotSource = file.role !== 'source' && !from.imported.has(file.path) && from.file.role !== file.role;
  return (isPrivate ? ODDS.wrongKind : 1) * (isNotSource ? ODDS.hidden : 1);
}

function agreement({ kind }: IndexedSymbol, use: Reference['kind']): number {
  const clashes = use === 'call' ? kind === 'field' : use === 'type' ? isCallable(kind) || kind === 'field' : false;
  return clashes ? ODDS.wrongKind : 1;
}

function ownerOf(container: string): string {
  return container.slice(container.lastIndexOf('.') + 1);
}
