import type { IndexedFile, IndexView } from '@germane/code-index';
import { hasLine, type Import, isType, memoize, qualifiedName } from '@germane/core';
import { expression } from '@germane/core/internal';
import { recordOf } from '@germane/syntax/internal';
import { type ImportGraph, moduleNameOf } from '../import-graph.js';
import { type Entities, type Entity, isTopLevel } from './entities.js';
import type { Memo } from './memo.js';
import type { Packages } from './packages.js';
import {
  AS_TYPE,
  AS_VALUE,
  type Evaluation,
  type Library,
  libraryName,
  type Module,
  named,
  type Spelling,
  UNKNOWN,
  type Usage,
  type Value,
  type Values,
} from './values.js';

/** Follows imports to the definitions that they name. */
export class Modules {
  private readonly bindings: (key: string | Import, compute: () => Values | undefined) => Values | undefined;

  constructor(
    private readonly view: IndexView,
    private readonly imports: ImportGraph,
    private readonly entities: Entities,
    private readonly packages: Packages,
    private readonly evaluation: Evaluation,
    memo: Memo,
  ) {
    this.bindings = memo.table<string | Import, Values | undefined>(undefined);
  }

  /** What an import binds a name to. Of several imports, the last before the line counts. */
  imported(file: IndexedFile, name: string, line = 0): Values | undefined {
    const all = this.importsBinding(file).get(name);
    const statement = all?.findLast(({ startLine }) => startLine <= line) ?? all?.[0];
    if (!statement) return undefined;
    return this.bindings(`import ${file.path}:${statement.startLine} ${name}`, () => this.bound(file, statement, name));
  }

  /** What a name means through the file's package and its wildcard imports. */
  inOpenModules(file: IndexedFile, name: string): Values | undefined {
    return this.bindings(`open ${file.path} ${name}`, () => {
      if (recordOf(file.language).declaresPackages)
        return (
          this.packages.seenFrom(file, name) ??
          this.throughWildcards(file, name, () => true) ??
          this.importedForAll(file, name)
        );
      const beside = this.topLevel(this.imports.neighboursOf(file.path), name, file);
      return beside.length > 0 ? named(beside) : this.throughWildcards(file, name, () => true);
    });
  }

  /** Undefined if the module has no such member. */
  memberOf({ paths, spelling, address }: Module, name: string, usage: Usage = AS_VALUE): Values | undefined {
    const first = this.entities.file(paths[0] ?? '');
    if (first && recordOf(first.language).namesAreAddresses) return this.atAddress(first, paths, address, name);
    if (spelling && recordOf(spelling.file.language).declaresPackages)
      return this.packages.memberOf(spelling.module, name, spelling.file, usage);
    // Where files declare no package, the root holds what the top of a file can name.
    if (spelling?.module === '') return this.evaluation.evaluate(spelling.file, expression('name', { name }), usage);
    const submodule = (): Values | undefined => {
      const found = spelling && this.submodule(spelling, name);
      return found && [found];
    };
    // A module and a function may share a name, and only the module can lead to a type.
    const found = (usage.kind === 'type' ? submodule() : undefined) ?? this.exported(paths, name) ?? submodule();
    if (found || name === 'default') return found;
    // CommonJS exports one object, whose members are the module's.
    const whole = this.exported(paths, 'default');
    const members = whole && first && this.evaluation.memberOf(this.evaluation.read(whole, first), name, AS_VALUE);
    return members?.some(({ is }) => is !== 'unknown') ? members : undefined;
  }

  /** What a module that is written within a file passes on, as Rust's `mod prelude { pub use … }` does. */
  passedOnBy(module: Entity, name: string): Values | undefined {
    const { file } = module;
    const isOwn = ({ startLine }: Import): boolean => hasLine(module, startLine);
    const statement = this.importsBinding(file).get(name)?.find(isOwn);
    if (statement) return this.imported(file, name, statement.startLine);
    return this.bindings(`within ${file.path}:${module.nameLine} ${name}`, () =>
      this.throughWildcards(file, name, isOwn),
    );
  }

  /** The package of the workspace that a path leads to, or else a library's name that may still lead to one. */
  pathThrough(spelling: Spelling, name: string): Module | Library {
    if (recordOf(spelling.file.language).declaresPackages)
      return this.packages.startOfPath(spelling.file, name) ?? libraryName(name);
    return this.submodule(spelling, name) ?? libraryName(name, this.spelled(spelling, name));
  }

  /** C#'s `global using` holds for a whole project. */
  private importedForAll(file: IndexedFile, name: string): Values | undefined {
    for (const other of this.packages.globalImportersOf(file)) {
      const found =
        this.imported(other, name) ?? this.throughWildcards(other, name, ({ reexport }) => reexport === true);
      if (found) return found;
    }
    return undefined;
  }

  /** The definition at an address, or else a longer start of one. */
  private atAddress(from: IndexedFile, paths: readonly string[], container: string | undefined, name: string): Values {
    const all = this.entities.everywhere(name, from, ({ path }) => paths.includes(path));
    const defined = all.filter((one) => one.container === container);
    return defined.length > 0 ? named(defined) : [{ is: 'module', paths, address: qualifiedName({ name, container }) }];
  }

  private bound(file: IndexedFile, statement: Import, local: string): Values {
    const taken = statement.names.find(({ name, alias }) => (alias ?? name) === local);
    const module = this.moduleOf(
      file,
      !taken && this.bindsHead(file, statement) ? { ...statement, module: local } : statement,
    );
    if (!taken) return module;
    const [first] = module;
    if (first?.is === 'library' && this.mayBeUnresolved(statement.module, taken.name)) return UNKNOWN;
    if (first?.is === 'library' && !first.spelling) return [libraryName(taken.name === 'default' ? local : taken.name)];
    if (first?.is !== 'module') return this.evaluation.memberOf(module, taken.name, AS_VALUE);
    const found =
      this.memberOf(first, taken.name) ?? this.exported(this.imports.targetsOf(file.path, statement), taken.name);
    return found ?? (taken.name === 'default' ? module : UNKNOWN);
  }

  /** Python's `import a.b` binds `a`. */
  private bindsHead({ language }: IndexedFile, { alias }: Import): boolean {
    return alias === undefined && recordOf(language).importBindsHead === true;
  }

  moduleOf(file: IndexedFile, { module, startLine: line, ...statement }: Import): Values {
    const { pathSeparator, pathsReachTypes } = recordOf(file.language);
    if (pathsReachTypes && pathSeparator && !module.includes('/'))
      return this.walk(file, module.split(pathSeparator), line);
    const paths = this.imports.targetsOf(file.path, { ...statement, module, startLine: line, names: [] });
    const spelling = pathSeparator ? { file, module, line } : undefined;
    if (paths.length > 0) return [{ is: 'module', paths, spelling }];
    // TypeScript's `declare module 'name'`.
    const ambient = this.entities.everywhere(module, file).filter((one) => one.kind === 'module' && isTopLevel(one));
    return ambient.length > 0 ? named(ambient) : [libraryName(module, spelling)];
  }

  /** A path such as `a::b::Enum` or `a.b.Outer`, which may pass from modules into types, or start at a local name. */
  private walk(file: IndexedFile, [head = '', ...rest]: readonly string[], line: number): Values {
    const start = recordOf(file.language).declaresPackages
      ? this.packages.startOfImport(file, head)
      : [this.pathThrough({ file, module: '', line }, head)];
    const isOutside = start[0]?.is === 'library';
    const local = isOutside ? this.entities.named(file, head).filter(isNamespace) : [];
    const from = local.length > 0 ? named(local) : (isOutside && this.imported(file, head, line)) || start;
    return rest.reduce((values, name) => this.evaluation.memberOf(values, name, AS_TYPE), from);
  }

  private submodule(parent: Spelling, name: string): Module | undefined {
    const spelling = this.spelled(parent, name);
    const paths = this.pathsOf(spelling);
    // Some resolvers stop at the last module that they find.
    const isParent =
      paths.length === 1 && parent.module !== '' && name !== 'super' && paths[0] === this.pathsOf(parent)[0];
    const isType =
      recordOf(parent.file.language).pathsReachTypes && this.topLevel(paths, name, parent.file).some(isNamespace);
    return paths.length > 0 && !isParent && !isType ? { is: 'module', paths, spelling } : undefined;
  }

  private spelled({ file, module, line }: Spelling, name: string): Spelling {
    const separator = recordOf(file.language).pathSeparator ?? '.';
    return {
      file,
      line,
      module: module === '' || module.endsWith(separator) ? module + name : module + separator + name,
    };
  }

  private pathsOf({ file, module, line }: Spelling): readonly string[] {
    return this.imports.targetsOf(file.path, { module, names: [], startLine: line, endLine: line });
  }

  /** What some files offer under a name: their own definitions, their aliases, and what they pass on. */
  private exported(paths: readonly string[], name: string): Values | undefined {
    const file = this.entities.file(paths[0] ?? '');
    if (!file) return undefined;
    if (paths.length > 1 || !recordOf(file.language).importsEveryName) {
      const defined = this.topLevel(paths, name, file);
      return defined.length > 0 ? named(defined) : undefined;
    }
    return this.bindings(`export ${file.path} ${name}`, () => {
      const alias = this.view.syntax(file.path).facts?.exports.find((one) => one.name === name)?.of;
      const defined = this.topLevel(paths, name, file);
      // A default export with no name of its own is a definition called `default`.
      if (alias && (name !== 'default' || defined.length === 0)) return this.evaluation.evaluate(file, alias);
      if (defined.length > 0) return named(defined);
      const { passesOnImports } = recordOf(file.language);
      return (
        this.imported(file, name) ??
        this.throughWildcards(file, name, ({ reexport }) => Boolean(reexport || passesOnImports))
      );
    });
  }

  private throughWildcards(
    file: IndexedFile,
    name: string,
    isFollowed: (statement: Import) => boolean,
  ): Values | undefined {
    for (const statement of this.view.syntax(file.path).imports) {
      if (!statement.wildcard || !isFollowed(statement)) continue;
      for (const module of this.bindings(statement, () => this.moduleOf(file, statement)) ?? []) {
        const found = this.openedBy(module, name);
        if (found) return found;
      }
    }
    return undefined;
  }

  /** A wildcard may open a module, or a type with its variants or static members. */
  private openedBy(module: Value, name: string): Values | undefined {
    if (module.is === 'module' && module.spelling && module.paths.length === 0) {
      const defined = this.packages.definedIn(module.spelling.module, name, module.spelling.file);
      return defined.length > 0 ? named(defined) : undefined;
    }
    if (module.is === 'module') return this.exported(module.paths, name);
    if (module.is !== 'named') return undefined;
    const members = this.evaluation.memberOf([module], name, AS_VALUE);
    return members.some((member) => member.is === 'named' && member.entity !== module.entity) ? members : undefined;
  }

  private topLevel(paths: readonly string[], name: string, from: IndexedFile): Entity[] {
    const sole = paths.length === 1 ? this.entities.file(paths[0] as string) : undefined;
    const all = sole
      ? this.entities.named(sole, name)
      : this.entities.everywhere(name, from, ({ path }) => paths.includes(path));
    return all.filter(isTopLevel);
  }

  /** A path that leads nowhere, but ends as that of a file with this name does, may use an alias that no manifest states. */
  private mayBeUnresolved(module: string, name: string): boolean {
    const tail = /^[@~#$.][^/]*\/(.+?)(?:\.\w+)?$/.exec(module)?.[1];
    if (!tail) return false;
    return module.startsWith('.') || this.view.filesDefining(name).some(({ path }) => path.includes(tail));
  }

  private readonly importsBinding = memoize((file: IndexedFile): ReadonlyMap<string, readonly Import[]> => {
    const bindings = new Map<string, Import[]>();
    for (const statement of this.view.syntax(file.path).imports) {
      const own =
        this.bindsHead(file, statement) && moduleNameOf(statement)
          ? statement.module.split('.')[0]
          : moduleNameOf(statement);
      for (const name of [own ?? [], statement.names.map(({ name, alias }) => alias ?? name)].flat())
        bindings.set(name, [...(bindings.get(name) ?? []), statement]);
    }
    return bindings;
  });
}

function isNamespace({ kind, declaration }: Entity): boolean {
  return isType(kind) || (kind === 'module' && !declaration);
}
