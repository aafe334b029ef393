import { spacesFor } from '../extents.js';
import { type ImportClause, type Prepared, type Visibility, wordSet } from '../grammar.js';
import { code, type LanguageRecord } from '../language-record.js';
import { joinByModule, lastNameOf, pathsIn, wholeModule } from './import-clauses.js';

export const rust: LanguageRecord = {
  ...code('rust', 'Rust', '.rs'),
  ecosystem: 'rust',
  importsEveryName: true,
  keepsFieldsApart: true,
  isParsedInPart: true,
  grammar: {
    wasm: 'rust',
    queries: ['rust'],
    accessors: ['::', '.'],
    // In a macro's token tree, some keywords parse as names.
    reserved: wordSet('_ Self dyn else in move ref'),
    prepare,
    isExported,
    readImport,
  },
};

/** A top-level macro call whose body starts like an item: `cfg_unix! { pub fn … }`. */
const ITEM_MACROS =
  /^(?![\w:]*(?:bitflags|lazy_static))([\w:]+! ?\{)(?=\n(?:[ \t]*(?:\/\/|#\[).*\n|\n)*[ \t]+(?:pub|fn|struct|enum|impl|trait|use|mod)\b)(\n(?:[ \t].*\n|\n)*)\}/gm;

/** A macro's arguments parse as mere tokens, so the call around items is hidden. */
function prepare(text: string): Prepared {
  return { text: text.replace(ITEM_MACROS, (_, opening: string, items: string) => `${spacesFor(opening)}${items} `) };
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
