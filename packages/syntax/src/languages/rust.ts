import { type Extent, spacesFor } from '../extents.js';
import { type ImportClause, ownNames, type Prepared, type Visibility, wordSet } from '../grammar.js';
import { code, type LanguageRecord } from '../language-record.js';
import { joinByModule, lastNameOf, pathsIn, wholeModule } from './import-clauses.js';

export const rust: LanguageRecord = {
  ...code('rust', 'Rust', '.rs'),
  ecosystem: 'rust',
  importsEveryName: true,
  passesOnImports: true,
  pathSeparator: '::',
  pathsReachTypes: true,
  membersStandApart: true,
  declaresEveryMember: true,
  extendsLibraryTypes: true,
  optionalType: 'Option',
  keepsFieldsApart: true,
  grammar: {
    wasm: 'rust',
    queries: ['rust'],
    accessors: ['::', '.'],
    // In a macro's token tree, some keywords parse as names.
    reserved: wordSet('_ Self dyn else in move ref'),
    ownNames: ownNames('self', '', 'Self'),
    transparentTypes: wordSet('Arc Box Cow MutexGuard Pin Rc Ref RefMut RwLockReadGuard RwLockWriteGuard'),
    braces: 'value',
    prepare,
    isExported,
    readImport,
  },
};

/** A top-level macro call whose body starts like an item: `cfg_unix! { pub fn … }`. */
const ITEM_MACROS =
  /^(?![\w:]*(?:bitflags|lazy_static))([\w:]+! ?\{)(?=\n(?:[ \t]*(?:\/\/|#\[).*\n|\n)*[ \t]+(?:pub|fn|struct|enum|impl|trait|use|mod)\b)(\n(?:[ \t].*\n|\n)*)\}/gm;

/** A macro's name, and the parenthesis that opens its arguments. A pattern or a condition is no expression. */
const CALL_MACROS = /\b(?!(?:matches|cfg)!)([a-z_]\w*)!\(/g;
const MACRO_TOKENS = /\br(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\])'|\/\/.*|=>|[()[\]{};$#]/g;

/**
 * A macro's arguments parse as mere tokens. So the call around items is hidden, and one whose arguments are ordinary
 * expressions loses its `!`.
 */
function prepare(source: string): Prepared {
  const call: Extent[] = [];
  const text = source
    .replace(ITEM_MACROS, (_, opening: string, items: string) => `${spacesFor(opening)}${items} `)
    .replace(/\bvec!\[/g, '    [')
    .replace(CALL_MACROS, (whole, name: string, start: number) => {
      if (!takesExpressions(source, start + whole.length) || standsAmongItems(source, start)) return whole;
      call.push({ start, end: start + name.length });
      return `${name} (`;
    });
  return { text, marks: { call } };
}

/** Whether a macro starts a line directly inside an `impl`, a trait or a module, where a call would be a syntax error. */
function standsAmongItems(text: string, start: number): boolean {
  const lineStart = (offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
  const own = text.slice(lineStart(start), start);
  if (!/^[ \t]+[\w:]*$/.test(own)) return false;
  const indentation = own.length - own.trimStart().length;
  for (let end = lineStart(start) - 1; end > 0; end = lineStart(end) - 1) {
    const line = text.slice(lineStart(end), end);
    const isHeader = line.search(/\S/) < indentation && /^\s*(?!where\b)\w/.test(line);
    if (isHeader) return /^\s*(?:pub\S* |unsafe )*(?:impl|trait|mod)\b/.test(line);
  }
  return false;
}

/** Whether the arguments that start at an offset use none of the punctuation of a macro's own syntax. */
function takesExpressions(text: string, start: number): boolean {
  MACRO_TOKENS.lastIndex = start;
  for (let depth = 1; depth > 0; ) {
    const token = MACRO_TOKENS.exec(text)?.[0];
    if (!token || token === '$' || (depth === 1 && /^(?:=>|;|#)$/.test(token))) return false;
    depth += Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));
  }
  return true;
}

function isExported({ kind, header, owner }: Visibility): boolean {
  if (owner?.kind === 'enum' || owner?.kind === 'interface') return owner.exported;
  if (owner?.kind === 'extension' && owner.supertypes) return true;
  return kind === 'extension' || kind === 'macro' || /\bpub\b/.test(header);
}

function readImport(statement: string): ImportClause[] {
  const [, visibility, keyword, tree = ''] =
    /^(pub\b(?:\s*\(.*?\))?)?\s*(use|mod|extern\s+crate)\b\s*([^;]*)/s.exec(statement) ?? [];
  if (keyword === 'mod') return [wholeModule(`self::${tree.trim()}`, tree.trim())];
  const clauses = joinByModule(pathsIn(tree).map(({ name, alias }) => readPath(name.replace(/^::/, ''), alias)));
  return visibility ? clauses.map((clause) => ({ ...clause, reexport: true })) : clauses;
}

function readPath(path: string, alias?: string): ImportClause {
  if (!path.endsWith('::self')) return lastNameOf(path, '::', alias);
  const module = path.slice(0, -'::self'.length);
  return wholeModule(module, alias ?? module.split('::').at(-1));
}
