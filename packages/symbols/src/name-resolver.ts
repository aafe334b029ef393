import type { IndexedFile, IndexedSymbol, IndexView } from '@germane/code-index';
import { folderOf, groupBy, memoize, memoizeWeakly, type Reference, sumOf } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import { CodeGraph, type NameUse, type Resolution } from './graph/code-graph.js';
import { accepts } from './graph/signatures.js';
import { Spellings } from './graph/spellings.js';
import { ImportGraph } from './import-graph.js';
import { familyOf } from './language-rules.js';
import { sharedFolders } from './modules/paths.js';
import { type FileContext, isSecondary, plausibility } from './plausibility.js';

export interface Meaning {
  readonly symbol: IndexedSymbol;
  /** From 0 to 1. It is 1 where the graph resolves the name. */
  readonly chance: number;
}

export interface Use {
  readonly file: IndexedFile;
  readonly line: number;
  readonly kind: Reference['kind'] | 'import';
  readonly chance: number;
}

/** Reading more files than this for one name adds time, and nothing that a prompt has room for. */
const MAX_FILES_SEARCHED = 150;
/** With more definitions of a name than this, their parameters are not read to choose among them. */
const MAX_RIVALS_CHECKED = 30;
const MIN_CHANCE = 0.02;
/** Of a prototype or a forward declaration, beside the real definition. */
const SECONDARY_CHANCE = 0.2;
/** That a call through an interface or a base class reaches one of its implementations. */
const DISPATCH_CHANCE = 0.6;

/** Tells which definition a name means: by the code graph, and by odds where that does not know a receiver's type. */
export class NameResolver {
  readonly imports: ImportGraph;
  readonly graph: CodeGraph;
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
    this.graph = new CodeGraph(view, this.imports, removed);
  }

  /** The one resolver of a view, which remembers for as long as the view does. */
  static readonly of = memoizeWeakly((view: IndexView): NameResolver => new NameResolver(view));

  /** The likeliest first. Empty where the name is from outside the workspace. */
  resolve(file: IndexedFile, use: NameUse): readonly Meaning[] {
    return this.meaningsOf(this.graph.resolve(file, use), file, use);
  }

  /** The lines that may use a definition, in order of path and line. */
  usesOf(symbol: IndexedSymbol): Use[] {
    const { byFile } = this.spellingsOf(symbol);
    return this.filesThatMayUse(symbol).flatMap((file) => this.usesIn(file, symbol, byFile.get(file)));
  }

  /** In order of path. Of very many, the nearest. */
  filesThatMayUse(symbol: IndexedSymbol): IndexedFile[] {
    const files = [...this.spellingsOf(symbol).byFile];
    const uses = ([file, names]: (typeof files)[number]): boolean =>
      file !== symbol.file || [...names].some((name) => this.view.filesUsing(name).includes(file));
    return files
      .filter(uses)
      .map(([file]) => file)
      .sort((a, b) => a.id - b.id);
  }

  usesIn(
    file: IndexedFile,
    symbol: IndexedSymbol,
    names = this.spellingsOf(symbol).byFile.get(file) ?? new Set([symbol.name]),
  ): Use[] {
    const entity = this.graph.entities.find(symbol);
    const chanceOf = (use: NameUse): number => {
      const resolution = this.graph.resolve(file, use);
      const own = this.meaningsOf(resolution, file, use).find((meaning) => meaning.symbol === symbol)?.chance;
      const isDispatched =
        entity &&
        use.name === symbol.name &&
        resolution.receivers.some((type) => this.graph.dispatch.reaches(type, entity));
      return own ?? (isDispatched ? DISPATCH_CHANCE : 0);
    };
    const imported = this.view.syntax(file.path).imports.flatMap(({ names: taken, startLine: line }) =>
      taken
        .filter(({ name, alias = name }) => names.has(alias))
        .map(
          ({ name, alias = name }): Use => ({
            file,
            line,
            kind: 'import',
            chance: chanceOf({ name: alias, kind: 'value', line }),
          }),
        ),
    );
    const references = [...names]
      .flatMap((name) => this.view.referencesNamed(file, name))
      .sort((a, b) => a.line - b.line);
    const used = references.map((use): Use => ({ file, line: use.line, kind: use.kind, chance: chanceOf(use) }));
    return [...imported, ...used].filter(({ chance }) => chance >= MIN_CHANCE);
  }

  /** The chance of each definition of a name that could fit a use, where nothing is known of its receiver. */
  guess(file: IndexedFile, use: NameUse): readonly Meaning[] {
    const given = use.arguments;
    const key = `${file.path}\0${use.name}\0${use.kind}\0${use.qualifier ?? use.receiver?.kind}\0${given?.positional} ${given?.keywords} ${given?.isOpen}`;
    const meanings = this.known.get(key) ?? this.byPlausibility(file, use);
    this.known.set(key, meanings);
    return meanings;
  }

  private meaningsOf({ targets, isInDoubt }: Resolution, file: IndexedFile, use: NameUse): readonly Meaning[] {
    if (targets.length === 0) return isInDoubt ? this.guess(file, use) : [];
    const symbols = targets.flatMap((target) => this.graph.entities.symbolOf(target) ?? []);
    const hasPrimary = symbols.some((symbol) => !isSecondary(symbol));
    return symbols
      .map((symbol) => ({ symbol, chance: hasPrimary && isSecondary(symbol) ? SECONDARY_CHANCE : 1 }))
      .sort((a, b) => b.chance - a.chance);
  }

  private readonly spellingsOf = memoize((symbol: IndexedSymbol): Spellings => {
    const nearness = memoize((file: IndexedFile) => sharedFolders(file, symbol.file));
    const nearest = (files: IndexedFile[]): IndexedFile[] =>
      files.length > MAX_FILES_SEARCHED
        ? files.sort((a, b) => nearness(b) - nearness(a)).slice(0, MAX_FILES_SEARCHED)
        : files;
    const entity = this.graph.entities.find(symbol) ?? { ...symbol, index: -1 };
    return new Spellings(entity, this.view, this.imports, this.graph, nearest);
  });

  /** Overloads do not compete with each other: each has the chance of their whole group. */
  private byPlausibility(file: IndexedFile, use: NameUse): Meaning[] {
    const { symbols, groups } = this.rivals(familyOf(file.language))(use.name);
    if (symbols.length === 0) return [];
    // A name that is taken out of an object is its member, though no qualifier stands before it.
    const qualifier =
      use.qualifier ??
      (use.receiver && (use.kind === 'call' || recordOf(file.language).needsReceiver) ? '' : undefined);
    const oddsOf = plausibility({ kind: use.kind, qualifier }, this.contextOf(file));
    const odds = symbols.map((symbol) => (this.couldTake(symbol, use) ? oddsOf(symbol) : 0));
    const total = 1 + sumOf(groups, (group) => group.reduce((most, i) => Math.max(most, odds[i] as number), 0));
    return symbols
      .map((symbol, i) => ({ symbol, chance: (odds[i] as number) / total }))
      .filter(({ chance }) => chance >= MIN_CHANCE)
      .sort((a, b) => b.chance - a.chance);
  }

  /** A removed or changed function may well have calls that do not fit it, so only methods with rivals are ruled out. */
  private couldTake(symbol: IndexedSymbol, use: NameUse): boolean {
    if (!use.arguments || symbol.kind !== 'method' || this.view.countNamed(symbol.name) > MAX_RIVALS_CHECKED)
      return true;
    const entity = this.graph.entities.find(symbol);
    return (
      !entity || this.view.countNamed(symbol.name) < 2 || accepts(this.graph.entities.factsOf(entity), use.arguments)
    );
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
