import type { IndexedFile, IndexedSymbol, IndexView } from '@germane/code-index';
import { folderOf, groupBy, memoize, memoizeWeakly, type Reference, sumOf } from '@germane/core';
import { type Binding, ImportGraph, type Origin } from './import-graph.js';
import { familyOf } from './language-rules.js';
import { type FileContext, isSecondary, plausibility } from './plausibility.js';

export interface Meaning {
  readonly symbol: IndexedSymbol;
  /** From 0 to 1. It is 1 where an import names the definition. */
  readonly chance: number;
}

export interface Use {
  readonly file: IndexedFile;
  readonly line: number;
  readonly kind: Reference['kind'] | 'import';
  readonly chance: number;
}

type Name = Omit<Reference, 'line'>;

/** Reading more files than this for one name adds time, and nothing that a prompt has room for. */
const MAX_FILES_SEARCHED = 150;
const MIN_CHANCE = 0.02;
const DEFAULT_EXPORT =
  /^(?:export default|module\.exports =) (?:(?:async|abstract|class|function) |function\* ?)*([\w$]+)/m;

/** Tells which definition a name means, from syntax and imports alone. */
export class NameResolver {
  readonly imports: ImportGraph;
  private readonly known = new Map<string, readonly Meaning[]>();

  /** `removed` definitions still resolve, so that the uses which a change left behind can be found. */
  constructor(
    private readonly view: IndexView,
    private readonly removed: readonly IndexedSymbol[] = [],
  ) {
    const paths = new Set(removed.map(({ file }) => file.path));
    this.imports = new ImportGraph(
      view,
      [...paths].filter((path) => !view.file(path)),
    );
  }

  /** The one resolver of a view, which remembers for as long as the view does. */
  static readonly of = memoizeWeakly((view: IndexView): NameResolver => new NameResolver(view));

  /** The likeliest first. Empty where the name is from outside the workspace. */
  resolve(file: IndexedFile, use: Name): readonly Meaning[] {
    const key = `${file.path}\0${use.name}\0${use.kind}\0${use.qualifier ?? '.'}`;
    const meanings = this.known.get(key) ?? this.byImport(file, use) ?? this.byPlausibility(file, use);
    this.known.set(key, meanings);
    return meanings;
  }

  /** The lines that may use a definition, in order of path and line. */
  usesOf(symbol: IndexedSymbol): Use[] {
    return this.filesThatMayUse(symbol).flatMap((file) => this.usesIn(file, symbol));
  }

  /** In order of path. Of very many, the nearest. */
  filesThatMayUse(symbol: IndexedSymbol): IndexedFile[] {
    const family = familyOf(symbol.file.language);
    const files = this.view.filesUsing(symbol.name).filter(({ language }) => familyOf(language) === family);
    const nearness = memoize((file: IndexedFile) => sharedFolders(file, symbol.file));
    const nearest = files.length > MAX_FILES_SEARCHED ? files.toSorted((a, b) => nearness(b) - nearness(a)) : files;
    const searched = new Set(nearest.slice(0, MAX_FILES_SEARCHED));
    return files.filter((file) => searched.has(file));
  }

  usesIn(file: IndexedFile, symbol: IndexedSymbol): Use[] {
    const { references, imports } = this.view.syntax(file.path);
    const chanceOf = (use: Name): number =>
      this.resolve(file, use).find((meaning) => meaning.symbol === symbol)?.chance ?? 0;
    const imported = imports.flatMap(({ names, startLine }) =>
      names
        .filter(({ name }) => name === symbol.name)
        .map(({ name, alias = name }) => ({ local: alias, line: startLine })),
    );
    const locals = new Set([symbol.name, ...imported.map(({ local }) => local)]);
    const uses: Use[] = [
      ...imported.map(
        ({ local, line }): Use => ({ file, line, kind: 'import', chance: chanceOf({ name: local, kind: 'value' }) }),
      ),
      ...references
        .filter(({ name }) => locals.has(name))
        .map((use) => ({ file, line: use.line, kind: use.kind, chance: chanceOf(use) })),
    ];
    return uses.filter(({ chance }) => chance >= MIN_CHANCE);
  }

  /** Undefined where imports do not settle it. */
  private byImport(file: IndexedFile, { name, qualifier }: Name): Meaning[] | undefined {
    const binding = this.imports.bindingOf(file.path, qualifier ?? name);
    if (!binding) return undefined;
    if (binding.paths.length === 0) return binding.isOutside ? [] : undefined;
    const found =
      qualifier === undefined ? this.exported(binding, binding.name ?? 'default', name) : this.inside(binding, name);
    const primary = found.filter((symbol) => !isSecondary(symbol));
    const meanings = found.map((symbol) => ({ symbol, chance: primary.length > 0 && isSecondary(symbol) ? 0.2 : 1 }));
    return meanings.length > 0 ? meanings.sort((a, b) => b.chance - a.chance) : undefined;
  }

  /** `name` in an imported module, or as a member of an imported type. */
  private inside(binding: Binding, name: string): IndexedSymbol[] {
    const owners = binding.name === undefined ? [] : this.exported(binding, binding.name);
    const isOwned = (member: IndexedSymbol): boolean =>
      owners.some(
        (owner) => owner.file.path === member.file.path && member.container?.split('.').at(-1) === owner.name,
      );
    return owners.some(({ kind }) => kind !== 'module')
      ? this.named(name).filter(isOwned)
      : this.exported(binding, name);
  }

  private readonly defaultExportOf = memoize((path: string): string | undefined => {
    return DEFAULT_EXPORT.exec(this.view.lines(path).join('\n'))?.[1];
  });

  /** A default export that has no name of its own is taken to be the definition that has the importer's. */
  private exported({ paths }: Binding, name: string, local: string = name): IndexedSymbol[] {
    const definedAt = ({ path, name: there }: Origin): IndexedSymbol[] =>
      this.named(there === 'default' ? (this.defaultExportOf(path) ?? local) : there).filter(
        ({ file }) => file.path === path,
      );
    for (const origins of this.imports.originsOf(paths, name)) {
      const found = origins.flatMap(definedAt);
      const outer = found.filter(({ container }) => container === undefined);
      const importable =
        outer.length > 0
          ? outer
          : found.filter(({ file }) => !['javascript', 'python'].includes(familyOf(file.language)));
      if (importable.length > 0) return [...new Set(importable)];
    }
    return [];
  }

  /** Overloads do not compete with each other: each has the chance of their whole group. */
  private byPlausibility(file: IndexedFile, use: Name): Meaning[] {
    const { symbols, groups } = this.rivals(familyOf(file.language))(use.name);
    if (symbols.length === 0) return [];
    const odds = symbols.map(plausibility(use, this.contextOf(file)));
    const total = 1 + sumOf(groups, (group) => group.reduce((most, i) => Math.max(most, odds[i] as number), 0));
    return symbols
      .map((symbol, i) => ({ symbol, chance: (odds[i] as number) / total }))
      .filter(({ chance }) => chance >= MIN_CHANCE)
      .sort((a, b) => b.chance - a.chance);
  }

  /** By family of languages and by name, the definitions, and the places of each group of overloads among them. */
  private readonly rivals = memoize((family: string) =>
    memoize((name: string) => {
      const symbols = this.named(name).filter(({ file }) => familyOf(file.language) === family);
      const groups = groupBy(symbols.keys(), (i) => `${symbols[i]?.file.path}\0${symbols[i]?.container}`);
      return { symbols, groups: [...groups.values()] };
    }),
  );

  private named(name: string): IndexedSymbol[] {
    return [...this.view.symbolsNamed(name), ...this.removed.filter((symbol) => symbol.name === name)];
  }

  readonly contextOf = memoize((file: IndexedFile): FileContext => {
    const { definitions, imports } = this.view.syntax(file.path);
    const names = this.view.namesReferredTo(file);
    for (const { name } of [...definitions, ...imports.flatMap((imported) => imported.names)]) names.add(name);
    for (const supertype of definitions.flatMap(({ supertypes = [] }) => supertypes)) names.add(supertype);
    const { importedBy, openTo } = this.imports;
    return { file, folder: folderOf(file.path), imported: importedBy(file.path), open: openTo(file.path), names };
  });

  /** @deprecated The same as `contextOf`. */
  readonly vantage = this.contextOf;
}

/** How many folders two files' paths have in common, from the root down. */
export function sharedFolders(a: { path: string }, b: { path: string }): number {
  const [first, second] = [a.path.split('/').slice(0, -1), b.path.split('/').slice(0, -1)];
  const differing = first.findIndex((folder, i) => folder !== second[i]);
  return differing < 0 ? first.length : differing;
}
