import type { Candidate } from '../captures.js';
import { type ImportClause, wordSet } from '../grammar.js';
import { code, type FileSearch, type LanguageRecord } from '../language-record.js';
import type { SyntaxNode } from '../syntax-node.js';
import { everythingIn, named, pathsIn, wholeModule } from './import-clauses.js';

export const elixir: LanguageRecord = {
  ...code('elixir', 'Elixir', '.ex .exs #!elixir'),
  mayStall: true,
  findModule,
  grammar: {
    wasm: 'elixir',
    queries: ['elixir'],
    accessors: ['.'],
    reserved: wordSet(`_ __MODULE__ callback case cond def defdelegate defexception defguard defguardp defimpl defmacro
    defmacrop defmodule defp defprotocol defstruct doc for if impl moduledoc quote receive spec try type typep unless
    unquote with`),
    callsSkipLocals: true,
    readDeclarator,
    isExported: ({ header }) => !/^(?:def(?:macro|guard)?p|@typep)\b/.test(header),
    readImport,
  },
};

/** Reads a head such as `f(a) when a > 0`, a module name such as `A.B`, or a struct's `:key` or `key: `. */
function readDeclarator(head: SyntaxNode, match: Omit<Candidate, 'name'>): Candidate | undefined {
  let node = head;
  for (
    let inner: SyntaxNode | null = head;
    inner;
    inner = node.childForFieldName('left') ?? node.childForFieldName('target')
  ) {
    node = inner;
  }
  const [, prefix = '', name] = /^(:|(?:\w+\.)*)(\w+[?!]?)/.exec(node.text) ?? [];
  if (!name || name === 'unquote') return undefined;
  const start = node.startIndex + prefix.length;
  const container = prefix.endsWith('.') ? { start: node.startIndex, end: start } : undefined;
  return { ...match, container, name: { start, end: start + name.length } };
}

function readImport(statement: string): ImportClause[] {
  const [, keyword, tree = '', options = ''] = /^(\w+)[\s(]+([\w.]+(?:\{[^}]*\})?)(.*)/s.exec(statement) ?? [];
  const alias = /\bas:\s*(\w+)/.exec(options)?.[1];
  const only = /\bonly:\s*\[([^\]]*)/.exec(options)?.[1]?.match(/\w+[?!]?(?=:)/g);
  return pathsIn(tree).map(({ name: module }) => {
    if (keyword === 'alias') return wholeModule(module, alias ?? module.split('.').at(-1));
    if (keyword === 'require') return wholeModule(module, alias);
    return keyword === 'import' && only
      ? { module, names: [...new Set(only)].map((name) => named(name)) }
      : everythingIn(module);
  });
}

/** `alias Shop.{Cart, Tax}` names a module for each name; `import Shop.Tax, only: […]` names functions. */
function findModule({ module, names }: ImportClause, find: FileSearch): (string | undefined)[] {
  const fileOf = (name: string): string | undefined => {
    const path = name.replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3_$2$4').toLowerCase();
    return find.inPackage(name) ?? find.endingWith([`lib/${path.replaceAll('.', '/')}.ex`]);
  };
  const isOnlyPrefix = names.length > 0 && names.every(({ name }) => /^[A-Z]/.test(name));
  return isOnlyPrefix ? names.map(({ name }) => fileOf(`${module}.${name}`)) : [fileOf(module)];
}
