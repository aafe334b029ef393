import { type Definition, type FileSyntax, type Import, qualifiedName } from '@germane/core';
import type { Expression } from '@germane/core/internal';
import { moduleNameOf } from '../import-graph.js';

/** An import, and the chain of names that is wanted from its module. */
export interface Lead {
  readonly imported: Import;
  readonly names: readonly string[];
}

/** `gin`, `Context` for a value of the type `*gin.Context`. Empty where an expression starts with no name. */
export function chainOf(node: Expression | undefined): string[] {
  if (node?.kind === 'name' || node?.kind === 'defined') return [node.name];
  if (node?.kind === 'member') {
    const owner = chainOf(node.of);
    return owner.length > 0 ? [...owner, node.name] : [];
  }
  return node && ['instance', 'applied', 'call', 'unwrapped'].includes(node.kind) ? chainOf(node.of) : [];
}

/** The imports that bring in the first name of a chain. */
export function leadsOf(imports: readonly Import[], [name, ...rest]: readonly string[]): Lead[] {
  return imports.flatMap((imported) => {
    const taken = imported.names.find((one) => (one.alias ?? one.name) === name);
    if (taken) return { imported, names: [taken.name, ...rest] };
    if (moduleNameOf(imported) === name) return { imported, names: rest };
    // Python's `import a.b` binds `a`.
    const bindsHead = imported.names.length === 0 && imported.module.startsWith(`${name}.`);
    return bindsHead && name ? { imported: importOf(name), names: rest } : [];
  });
}

/** The chains that stand for a name in a file: what is exported under it, and for a member also its type or supertypes. */
export function standInsFor(name: string, hasMember: boolean, { definitions, facts }: FileSyntax): string[][] {
  const exported = facts?.exports.filter((one) => one.name === name).map((one) => chainOf(one.of)) ?? [];
  const types = definitions.flatMap((definition, i) => {
    if (!hasMember || definition.name !== name || nameInModule(definition, definitions) !== name) return [];
    return [chainOf(facts?.definitions[i]?.type), ...(definition.supertypes ?? []).map((parent) => [parent])];
  });
  return [...exported, ...types].filter(({ length }) => length > 0);
}

/** The qualified name, without the namespace that a file of declarations wraps around everything. */
export function nameInModule(definition: Definition, definitions: readonly Definition[]): string {
  const [outermost, ...rest] = qualifiedName(definition).split('.');
  const isWrapped = rest.length > 0 && definitions.some(({ kind, name }) => kind === 'module' && name === outermost);
  return isWrapped ? rest.join('.') : qualifiedName(definition);
}

/** An import of a whole module that no file wrote. */
export function importOf(module: string): Import {
  return { module, names: [], startLine: 1, endLine: 1 };
}
