import type { IndexedFile, IndexView } from '@germane/code-index';
import { folderOf, type Import, memoize, memoizeWeakly, type Reference, type SourceFile } from '@germane/core';
import type { Ecosystem } from '@germane/syntax/internal';
import { Dependencies } from '../dependencies/dependencies.js';
import { moduleNameOf } from '../import-graph.js';
import { ecosystemOf } from '../language-rules.js';
import { NameResolver } from '../name-resolver.js';
import { findCrate } from './cargo.js';
import { findGoPackage } from './go.js';
import type { InstalledFiles, PackageFinder } from './installed-files.js';
import { firstFound, Library, type LibraryDefinition } from './library.js';
import { chainOf, importOf, type Lead, leadsOf, standInsFor } from './name-chains.js';
import { findNpmPackage } from './npm.js';
import { findPythonPackage } from './python.js';

const FINDERS = new Map<Ecosystem, PackageFinder>([
  ['javascript', findNpmPackage],
  ['python', findPythonPackage],
  ['go', findGoPackage],
  ['rust', findCrate],
]);

export const dependenciesOf = memoizeWeakly(
  (view: IndexView) => new Dependencies(NameResolver.of(view).imports.project),
);

/** Where an import is read from. */
interface Importer {
  readonly ecosystem: Ecosystem;
  readonly folder: string;
}

/** Finds definitions in the installed libraries, from imports and manifests alone. It runs nothing, and serves one request. */
export class Libraries {
  private readonly opened = new Map<string, Promise<Library[]>>();

  constructor(
    private readonly view: IndexView,
    private readonly disk: InstalledFiles,
  ) {}

  /** What a use of a name means, where an import from outside the workspace leads to it. `mayGuess` allows a search. */
  async definitionsAt(file: IndexedFile, use: Omit<Reference, 'line'>, mayGuess = false): Promise<LibraryDefinition[]> {
    const ecosystem = ecosystemOf(file.path);
    if (!ecosystem) return [];
    const importer = { ecosystem, folder: folderOf(file.path) };
    return firstFound(this.leadsAt(file, use), (lead) => this.follow(importer, lead, mayGuess));
  }

  /** A chain of names in the library that a person calls `word`, as seen from some folders of the workspace. */
  definitionsIn(word: string, names: readonly string[], folders: readonly string[]): Promise<LibraryDefinition[]> {
    const importers = folders.flatMap((folder) => [...FINDERS.keys()].map((ecosystem) => ({ ecosystem, folder })));
    return firstFound(importers, (importer) => {
      const module = this.declaredModules(importer).find((one) => isCalled(one, word)) ?? word.toLowerCase();
      return this.follow(importer, { imported: importOf(module), names }, true);
    });
  }

  /** Whether a manifest for one of the folders declares a package that a person would call `word`. */
  isDeclared(word: string, folders: readonly string[]): boolean {
    return folders.some((folder) => this.modulesIn(folder).some((module) => isCalled(module, word)));
  }

  /** Whether a definition is from the package that a person would call `word`. */
  isFrom({ library }: LibraryDefinition, word: string): boolean {
    return isCalled(library.replace(/ .*/, ''), word);
  }

  /** A file that a definition was found in. */
  read(path: string): Promise<SourceFile | undefined> {
    return this.disk.read(path);
  }

  private get dependencies(): Dependencies {
    return dependenciesOf(this.view);
  }

  private leadsAt({ path, language }: IndexedFile, { name, qualifier, receiver }: Omit<Reference, 'line'>): Lead[] {
    const owner = receiver ? chainOf(receiver) : qualifier ? [qualifier] : [];
    if (owner.length === 0 && (receiver || qualifier === '')) return [];
    const { imports } = NameResolver.of(this.view);
    const syntax = this.view.syntax(path);
    const [head = name, ...rest] = [...owner, name];
    const chains = [[head], ...(owner.length > 0 ? standInsFor(head, true, syntax) : [])];
    const own = chains.flatMap((chain) => leadsOf(syntax.imports, [...chain, ...rest]));
    // Rust names a crate without importing it.
    const [crate, ...within] = language === 'rust' && own.length === 0 ? owner : [];
    const leads = crate ? [{ imported: importOf(crate), names: [...within, name] }] : own;
    return leads.filter(({ imported }) => imports.targetsOf(path, imported).length === 0);
  }

  private async follow(importer: Importer, { imported, names }: Lead, mayGuess: boolean): Promise<LibraryDefinition[]> {
    const libraries = await this.open(importer, imported);
    // CommonJS exports one object, which is imported as the module, as its default, or member by member.
    const other = names[0] === 'default' ? names.slice(1) : ['default', ...names];
    const chains = importer.ecosystem === 'javascript' ? [names, other] : [names];
    const reached = await inEach(libraries, (library) => firstFound(chains, (chain) => library.lookUp(chain)));
    const last = names.at(-1);
    return reached.length > 0 || !mayGuess || !last ? reached : inEach(libraries, (library) => library.search(last));
  }

  private open({ ecosystem, folder }: Importer, imported: Import): Promise<Library[]> {
    const key = `${ecosystem} ${folder} ${imported.module}`;
    const find = async (): Promise<Library[]> => {
      const declared = this.dependencies.fitting(ecosystem, folder, imported);
      const packages = await FINDERS.get(ecosystem)?.({ folder, imported, declared }, this.disk);
      return packages?.map((installed) => new Library(installed, this.disk)) ?? [];
    };
    const libraries = this.opened.get(key) ?? find();
    this.opened.set(key, libraries);
    return libraries;
  }

  /** The declared packages, as an import would usually spell them. */
  private declaredModules({ ecosystem, folder }: Importer): string[] {
    const names = this.dependencies.around(ecosystem, folder).map(({ name }) => name);
    if (ecosystem === 'python') return names.map((name) => name.toLowerCase().replaceAll('-', '_'));
    return ecosystem === 'rust' ? names.map((name) => name.replaceAll('-', '_')) : names;
  }

  private readonly modulesIn = memoize((folder: string): string[] =>
    [...FINDERS.keys()].flatMap((ecosystem) => this.declaredModules({ ecosystem, folder })),
  );
}

/** A package's declarations and its code. A bundle holds private namesakes, so the code must agree on the container. */
async function inEach(
  libraries: readonly Library[],
  find: (library: Library) => Promise<LibraryDefinition[]>,
): Promise<LibraryDefinition[]> {
  const found = (await Promise.all(libraries.map(find))).flat();
  return found.filter(({ container }) => container === found[0]?.container);
}

/** `gin` means `github.com/gin-gonic/gin`, and `serde-json` means `serde_json`. */
function isCalled(module: string, word: string): boolean {
  const key = (name: string): string => name.toLowerCase().replaceAll('-', '_');
  const last = module.includes('/') && !module.startsWith('@') ? moduleNameOf(importOf(module)) : undefined;
  return key(module) === key(word) || last === key(word);
}
