import type { ImportClause } from '../grammar.js';

type ImportedName = ImportClause['names'][number];

export function named(name: string, alias?: string): ImportedName {
  return alias && alias !== name ? { name, alias } : { name };
}

/** Reads `a, b as c`. */
export function namesIn(list: string, renaming = /\sas\s/): ImportedName[] {
  const items = list.split(',').map((item) => item.split(renaming).map((part) => part.trim()));
  return items.flatMap(([name, alias]) => (name ? [named(name, alias)] : []));
}

export function wholeModule(module: string, alias?: string): ImportClause {
  return alias ? { module, names: [], alias } : { module, names: [] };
}

export function everythingIn(module: string): ImportClause {
  return { module, names: [], wildcard: true };
}

/** Reads `a.b.C` as the name `C` of the module `a.b`, and `a.b.*` as all its names. */
export function lastNameOf(path: string, separator: string, alias?: string): ImportClause {
  const cut = path.lastIndexOf(separator);
  if (cut <= 0) return wholeModule(path, alias);
  const [module, name] = [path.slice(0, cut), path.slice(cut + separator.length)];
  return name === '*' ? everythingIn(module) : { module, names: [named(name, alias)] };
}

/** Spells out a tree such as `a::{b, c::{d as e}}` as `a::b` and `a::c::d as e`. */
export function pathsIn(tree: string): ImportedName[] {
  const prefixes = [''];
  const paths: string[] = [];
  for (const [, part = '', mark] of tree.matchAll(/([^{},]*)([{},]|$)/g)) {
    const path = (prefixes.at(-1) ?? '') + part.trim();
    if (mark === '{') prefixes.push(path);
    else if (part.trim()) paths.push(path);
    if (mark === '}') prefixes.pop();
  }
  return namesIn(paths.join(','));
}

/** One clause for each module, in order of first appearance. */
export function joinByModule(clauses: readonly ImportClause[]): ImportClause[] {
  const joined = new Map<string, ImportClause>();
  for (const clause of clauses) {
    const earlier = joined.get(clause.module);
    joined.set(clause.module, { ...earlier, ...clause, names: [...(earlier?.names ?? []), ...clause.names] });
  }
  return [...joined.values()];
}

/** The content of the first string literal. */
export function quotedIn(statement: string): string | undefined {
  return /(["'`])(.+?)\1/.exec(statement)?.[2];
}
