import {
  type Dialect,
  type Grammar,
  type ImportClause,
  ownNames,
  type Prepared,
  type Visibility,
  wordSet,
} from '../grammar.js';
import { code, type LanguageRecord, type Traits } from '../language-record.js';
import { readSvelte } from './components/svelte.js';
import { readVue } from './components/vue.js';
import { everythingIn, named, namesIn, quotedIn, wholeModule } from './import-clauses.js';

const dialect: Dialect = {
  accessors: ['?.', '!.', '.'],
  sigils: '$#',
  reserved: wordSet('arguments undefined prototype exports'),
  constructorName: 'constructor',
  ownNames: ownNames('this', 'super'),
  transparentTypes: wordSet('NonNullable Omit Partial Pick Readonly Required'),
  braces: 'record',
  isExported,
  readImport,
};

const traits: Traits = {
  family: 'javascript',
  ecosystem: 'javascript',
  importsEveryName: true,
  needsReceiver: true,
  scriptsAreGlobal: true,
  overrideMayTakeFewer: true,
  literalsAreComplete: true,
  unexportedScope: 'file',
  keywords:
    wordSet(`break case catch class const continue debugger default delete do else enum export extends false finally
    for function if import in instanceof let new null return super switch this throw true try typeof var void while with`),
};

const typed: Grammar = { ...dialect, wasm: 'typescript', queries: ['typescript', 'ecmascript'], prepare };
const tsx: Grammar = { ...dialect, wasm: 'tsx', queries: ['typescript', 'ecmascript', 'jsx'] };

export const ecmascript: readonly LanguageRecord[] = [
  { ...code('typescript', 'TypeScript', '.ts .mts .cts #!deno #!ts-node #!tsx'), ...traits, grammar: typed },
  { ...code('tsx', 'TSX', '.tsx'), ...traits, grammar: tsx },
  {
    ...code('javascript', 'JavaScript', '.js .mjs .cjs .jsx #!node #!nodejs #!bun'),
    ...traits,
    ignoresArguments: 'any',
    literalsAreComplete: undefined,
    grammar: { ...dialect, wasm: 'javascript', queries: ['javascript', 'ecmascript', 'jsx'] },
  },
  { ...code('vue', 'Vue', '.vue'), ...component(readVue, { ...typed, nameFor: nameForTag }) },
  { ...code('svelte', 'Svelte', '.svelte'), ...component(readSvelte) },
  { ...code('astro', 'Astro', '.astro'), ...component(readSvelte, tsx) },
];

/** The indentation of a generic call signature that follows another member with no semicolon between them. */
const UNSEPARATED_SIGNATURE = / (?=<(?:\n|[A-Z]|const ))(?<=[\w>\])}]\n(?:[ \t]*(?:(?:\/\/|\/?\*).*)?\n)*[ \t]+)/g;

/** Spells differently the valid TypeScript that the grammar rejects. */
function prepare(text: string): Prepared {
  return { text: text.replace(UNSEPARATED_SIGNATURE, ';').replace(/^export type \*/gm, 'export      *') };
}

/** A single-file component is read as TypeScript: its scripts, and the expressions in its markup. */
function component(read: (text: string) => Required<Prepared>, grammar = typed): Traits & { grammar: Grammar } {
  const prepareBoth = (source: string): Prepared => {
    const { text, checked, ...found } = read(source);
    return { ...found, text: prepare(text).text, checked: prepare(checked).text };
  };
  return { ...traits, isComponent: true, isParsedInPart: true, grammar: { ...grammar, prepare: prepareBoth } };
}

function nameForTag(written: string): string {
  return /^\w+-/.test(written) ? written.replace(/(?:^|-)(\w)/g, (_, first: string) => first.toUpperCase()) : written;
}

function isExported({ name, kind, container, header, owner, listed, file }: Visibility): boolean {
  if (name.startsWith('#') || /\bprivate\s/.test(header)) return false;
  if (listed || kind === 'method' || (container && owner?.kind !== 'module')) return true;
  const isScript = !file.hasExports && !file.hasImports;
  return isScript || /^(?:module\.)?exports\b/.test(header);
}

function readImport(statement: string): ImportClause[] {
  if (/\b(?:require|import)\s*\(/.test(statement)) return readCall(statement);
  const [, clause = '', source = statement] =
    /^\w+(?:\s+type(?=\s*[{*]|\s+\S+\s+from))?(.*?)\bfrom\s*(["'].*)/s.exec(statement) ?? [];
  const module = quotedIn(source);
  if (!module) return [];
  const imported = clause.trim() === '*' ? everythingIn(module) : readClause(module, clause);
  return [statement.startsWith('export') ? { ...imported, reexport: true } : imported];
}

/** Reads `a, { b as c }` and `a, * as b`. */
function readClause(module: string, clause: string): ImportClause {
  const first = /^\s*([^\s,{*]+)/.exec(clause)?.[1];
  const list = /\{(.*)\}/s.exec(clause)?.[1]?.replace(/\btype\s+(?!as\s|[,\s]|$)|["']/g, '') ?? '';
  const names = [...(first ? [named('default', first)] : []), ...namesIn(list)];
  return { ...wholeModule(module, /\*\s*as\s+(\S+)/.exec(clause)?.[1]), names };
}

/** Reads `require('m')` or `import('m')`, with what is bound to it and a property taken from it. */
function readCall(statement: string): ImportClause[] {
  const [, target = '', module, property] =
    /^(?:(?:import\s+)?(.*\S)\s*=\s*)?(?:await\s+)?\w+\s*\(\s*["'`](.+?)["'`][^)]*\)(?:\.([\w$]+))?/s.exec(statement) ??
    [];
  if (!module) return [];
  if (target === 'module.exports') return [{ ...everythingIn(module), reexport: true }];
  const alias = /^[\w$]+/.exec(target)?.[0];
  if (property) return [{ module, names: [named(property, alias)] }];
  const list = /^\{([^}]*)/.exec(target)?.[1]?.replace(/=[^,]*|:\s*\{.*|\.\.\..*/gs, '') ?? '';
  return [{ ...wholeModule(module, alias), names: namesIn(list, /:/) }];
}
