import type { IndexedFile } from '@germane/code-index';
import { hasLine, isCallable, memoize } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import type { ImportGraph } from '../import-graph.js';
import type { Entities, Entity } from './entities.js';
import type { Hierarchy } from './hierarchy.js';
import { type Overloads, preferring } from './overloads.js';
import { type Library, named, UNKNOWN, type Usage, type Values } from './values.js';

/** What the includes of C and C++ make visible, and which definition belongs to which declaration. */
export class Headers {
  constructor(
    private readonly imports: ImportGraph,
    private readonly entities: Entities,
    private readonly hierarchy: Hierarchy,
    private readonly overloads: Overloads,
  ) {}

  /** The top-level definitions of a name in all that a file includes. Those in a namespace around the line come first. */
  visibleIn(file: IndexedFile, name: string, line: number, usage: Usage): readonly Entity[] {
    const namesakes = this.included(file)(name);
    const all = usage.kind === 'type' ? this.overloads.fitting(namesakes, usage) : namesakes;
    if (all.length < 2) return all;
    let scope = this.entities.around(file, line);
    while (scope && this.entities.parentOf(scope)) scope = this.entities.parentOf(scope);
    const here = `${(scope && this.namespaceOf(scope)) ?? ''}.`;
    const depthOf = (one: Entity): number => {
      const namespace = this.namespaceOf(one);
      return !namespace ? 0 : here.startsWith(`${namespace}.`) ? namespace.length : -1;
    };
    const deepest = Math.max(...all.map(depthOf));
    return deepest > 0 ? all.filter((one) => depthOf(one) === deepest) : all;
  }

  /** A namespace is no definition, so `log::Writer` starts as a library's name. Undefined if it is one. */
  inNamespace(
    { name: namespace, owner, isName }: Library,
    name: string,
    usage: Usage,
    from: IndexedFile,
  ): Values | undefined {
    if (!isName || namespace === 'std' || owner?.name === 'std') return undefined;
    const namesakes = this.entities.everywhere(name, from).filter((one) => this.entities.isImportable(one));
    const all = usage.kind === 'type' ? this.overloads.fitting(namesakes, usage) : namesakes;
    const inside = all.filter((one) => this.namespaceOf(one)?.split('.').includes(namespace));
    const visible = this.included(from)(name).filter((one) => all.includes(one));
    const innermost = preferring(inside, (one) => `.${this.namespaceOf(one)}`.endsWith(`.${namespace}`));
    const found = preferring(innermost, (one) => one.file === from || visible.includes(one));
    if (found.length === 0) return visible.length > 0 ? UNKNOWN : undefined;
    const fitting = this.overloads.fitting(found, usage);
    return named(fitting.length > 0 ? fitting : found);
  }

  /** The definitions of a declaration, or the declarations of a definition. */
  readonly counterpartsOf = memoize((entity: Entity): readonly Entity[] => {
    if (!recordOf(entity.file.language).hasHeaders) return [];
    if (entity.declaration) return this.definitionsOf(entity);
    return this.namesakesOf(entity).filter((one) => one.declaration && this.definitionsOf(one).includes(entity));
  });

  /** Several programs may each define a name. Then those count that can see the declaration. */
  private readonly definitionsOf = memoize((declaration: Entity): readonly Entity[] => {
    const owner = this.hierarchy.ownerTypeOf(declaration);
    const mayDefine = (one: Entity): boolean => {
      if (one.declaration || this.hierarchy.ownerTypeOf(one) !== owner) return false;
      if (owner) return one.file !== owner.file || !hasLine(owner, one.nameLine);
      return one.file === declaration.file || (one.exported && declaration.exported);
    };
    const all = this.namesakesOf(declaration).filter((one) => mayDefine(one) && this.isAlike(declaration, one));
    const spelledAlike = preferring(all, (one) => this.overloads.hides(one, declaration));
    const beside = preferring(spelledAlike, (one) => this.namespaceOf(one) === this.namespaceOf(declaration));
    return preferring(beside, ({ file }) => this.closureOf(file).has(declaration.file.path));
  });

  private namesakesOf(entity: Entity): Entity[] {
    return this.entities
      .everywhere(entity.name, entity.file)
      .filter((one) => isCallable(one.kind) === isCallable(entity.kind) && one.kind !== 'macro' && !one.local);
  }

  /** C has no overloads, so there a definition whose parameters differ is still the one. */
  private isAlike(declaration: Entity, definition: Entity): boolean {
    const [declared, defined] = [declaration, definition].map((one) => this.entities.factsOf(one).parameters?.length);
    return declared === defined || !recordOf(definition.file.language).grammar?.overloadsByType;
  }

  private namespaceOf(entity: Entity): string | undefined {
    return this.entities.factsOf(entity).namespace;
  }

  private readonly included = memoize((file: IndexedFile) =>
    memoize((name: string): readonly Entity[] =>
      this.entities
        .everywhere(name, file, ({ path }) => this.closureOf(file).has(path))
        .filter((one) => this.entities.isImportable(one)),
    ),
  );

  /** A file, and all that it includes at any depth. */
  private readonly closureOf = memoize((file: IndexedFile): ReadonlySet<string> => {
    const paths = new Set([file.path]);
    for (const path of paths) for (const included of this.imports.importedBy(path)) paths.add(included);
    return paths;
  });
}
