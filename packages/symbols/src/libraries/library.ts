import { type Definition, type FileSyntax, type Import, memoize, splitLines } from '@germane/core';
import { languageOf, parseSource } from '@germane/syntax';
import { ModuleResolver } from '../modules/module-resolver.js';
import { join } from '../modules/paths.js';
import type { InstalledFiles, InstalledPackage } from './installed-files.js';
import { importOf, leadsOf, nameInModule, standInsFor } from './name-chains.js';

/** A library's file, masked and parsed. */
export interface LibraryFile {
  /** From the workspace root. */
  readonly path: string;
  readonly language: string;
  readonly lines: readonly string[];
  readonly syntax: FileSyntax;
}

export interface LibraryDefinition extends Definition {
  readonly file: LibraryFile;
  /** The package's name and version: `werkzeug 3.1.3`. */
  readonly library: string;
  /** No import leads to it: it only has the name. */
  readonly isGuess?: true;
}

/** No look-up parses more files than this. */
const MAX_FILES_OPENED = 25;
const WILDCARD_IMPORT = /(?:export |import |::)\*|__exportStar/;
const DEFINING_WORD = 'def|class|function\\*?|func|fn|struct|enum|trait|type|interface|const|let|var|macro_rules!';

/** One installed package. It parses only the files through which a name that is asked for leads. */
export class Library {
  private readonly modules: ModuleResolver;
  private readonly texts = new Map<string, string>();

  constructor(
    private readonly installed: InstalledPackage,
    private readonly disk: InstalledFiles,
  ) {
    const paths = new Set(installed.paths);
    this.modules = new ModuleResolver({
      paths: [...paths],
      has: (path) => paths.has(path),
      text: (path) => this.texts.get(path),
      pathsInPackage: () => [],
    });
  }

  /** What a chain of names means in the imported module, such as `Session`, `get`. Overloads give several. */
  async lookUp(names: readonly string[]): Promise<LibraryDefinition[]> {
    if (this.installed.paths.includes('package.json')) await this.read('package.json');
    const { from, module } = this.installed.entry;
    return this.through(from, importOf(module), names, new Set());
  }

  /** The definitions of a name in the shallowest file that has any, for when it is not known which module exports it. */
  async search(name: string): Promise<LibraryDefinition[]> {
    const defines = new RegExp(`\\b(?:${DEFINING_WORD}) +(?:\\([^)]*\\) *)?${escaped(name)}\\b`);
    const paths = this.installed.paths.filter((path) => this.matches(path, defines));
    for (const path of paths.slice(0, MAX_FILES_OPENED)) {
      const found = await this.definedIn(path, (one) => one.name === name);
      if (found.length > 0) return found.map((one) => ({ ...one, isGuess: true }));
    }
    return [];
  }

  /** `tried` holds each file with the names that were looked for in it, which ends cycles of imports. */
  private async through(
    from: string,
    imported: Import,
    names: readonly string[],
    tried: Set<string>,
  ): Promise<LibraryDefinition[]> {
    const [name, ...rest] = names;
    if (name === undefined) return [];
    const own = this.modules.resolve(from, { ...imported, names: [] });
    const submodules = this.modules
      .resolve(from, { ...imported, names: [{ name }] })
      .filter((one) => !own.includes(one));
    const places = [...own.map((path) => ({ path, names })), ...submodules.map((path) => ({ path, names: rest }))];
    return firstFound(places, (place) => this.within(place.path, place.names, tried));
  }

  private async within(path: string, names: readonly string[], tried: Set<string>): Promise<LibraryDefinition[]> {
    const [name, ...rest] = names;
    const key = `${path} ${names}`;
    if (name === undefined || tried.has(key) || tried.size >= MAX_FILES_OPENED) return [];
    if (name !== 'default' && !this.matches(path, wordPattern(name)) && !this.matches(path, WILDCARD_IMPORT)) return [];
    tried.add(key);
    const own = await this.definedIn(
      path,
      (one, { definitions }) => nameInModule(one, definitions) === names.join('.'),
    );
    const syntax = (await this.open(path))?.syntax;
    if (own.length > 0 || !syntax) return own;

    const found = await firstFound(standInsFor(name, rest.length > 0, syntax), (chain) =>
      firstFound([path, ...this.neighboursWith(path, rest[0] ?? name)], (other) =>
        this.within(other, [...chain, ...rest], tried),
      ),
    );
    if (found.length > 0) return found;
    const wildcards = syntax.imports.filter(({ wildcard }) => wildcard).map((imported) => ({ imported, names }));
    return firstFound([...leadsOf(syntax.imports, names), ...wildcards], (lead) =>
      this.through(path, lead.imported, lead.names, tried),
    );
  }

  /** The other files of a file's package that spell a name. */
  private neighboursWith(path: string, name: string): string[] {
    return this.modules.neighbours(path).filter((other) => this.matches(other, wordPattern(name)));
  }

  private async definedIn(
    path: string,
    isWanted: (definition: Definition, syntax: FileSyntax) => boolean,
  ): Promise<LibraryDefinition[]> {
    const file = await this.open(path);
    const { name, version } = this.installed;
    const library = version ? `${name} ${version}` : name;
    const found = file?.syntax.definitions.filter((one) => hasOwnText(one) && isWanted(one, file.syntax));
    return file && found ? found.map((definition) => ({ ...definition, file, library })) : [];
  }

  private readonly open = memoize(async (path: string): Promise<LibraryFile | undefined> => {
    const source = await this.read(path);
    if (!source) return undefined;
    const language = languageOf(path, source.text).id;
    const syntax = await parseSource(source.text, language);
    return { path: source.path, language, lines: splitLines(source.text), syntax };
  });

  private readonly read = memoize(async (path: string) => {
    const source = await this.disk.read(join(this.installed.folder, path));
    if (source) this.texts.set(path, source.text);
    return source;
  });

  private matches(path: string, pattern: RegExp): boolean {
    return this.disk.matches(join(this.installed.folder, path), pattern);
  }
}

/** Tries one item after another, so that no file is read after the answer is known. */
export async function firstFound<T, R>(items: Iterable<T>, find: (item: T) => Promise<R[]>): Promise<R[]> {
  for (const item of items) {
    const found = await find(item);
    if (found.length > 0) return found;
  }
  return [];
}

/** Rust's `impl Cart` and `mod cart;` only refer to what stands elsewhere. */
function hasOwnText({ local, kind, startLine, endLine }: Definition): boolean {
  return !local && kind !== 'extension' && (kind !== 'module' || endLine > startLine);
}

function wordPattern(name: string): RegExp {
  return new RegExp(`\\b${escaped(name)}\\b`);
}

function escaped(name: string): string {
  return name.replace(/\W/g, '\\$&');
}
