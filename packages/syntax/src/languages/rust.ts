import { type ImportClause, ownNames, type Visibility, wordSet } from '../grammar.js';
import { code, type LanguageRecord } from '../language-record.js';
import { joinByModule, lastNameOf, pathsIn, wholeModule } from './import-clauses.js';
import { openMacros } from './rust-macros.js';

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
  literalsAreComplete: true,
  exhaustiveMatch: /\bmatch\b/,
  definesUnseen: /^[\w:]+!\s*[({[]/,
  unexportedScope: 'module',
  grammar: {
    wasm: 'rust',
    queries: ['rust'],
    accessors: ['::', '.'],
    // In a macro's token tree, some keywords parse as names.
    reserved: wordSet('_ Self dyn else in move ref'),
    ownNames: ownNames('self', '', 'Self'),
    transparentTypes: wordSet('Arc Box Cow MutexGuard Pin Rc Ref RefMut RwLockReadGuard RwLockWriteGuard'),
    braces: 'value',
    pathsSkipLocals: true,
    receiversAreLocals: true,
    prepare: openMacros,
    isExported,
    readImport,
  },
};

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
