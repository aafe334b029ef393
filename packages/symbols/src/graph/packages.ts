import type { IndexedFile, IndexView } from '@germane/code-index';
import { isType, memoize, uniqueBy } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import { familyOf } from '../language-rules.js';
import { nearest } from '../modules/paths.js';
import type { Entities, Entity } from './entities.js';
import { AS_TYPE, libraryName, type Module, named, type Usage, type Values } from './values.js';

/** Finds names in the packages that files declare, as those of the JVM, C# and PHP do. The root package is called ''. */
export class Packages {
  constructor(
    private readonly view: IndexView,
    private readonly entities: Entities,
  ) {}

  /** A definition in a package, a package within it, or else a library's name. */
  memberOf(parent: string, name: string, from: IndexedFile, { kind }: Usage): Values {
    const defined = this.definedIn(parent, name, from).filter((one) => kind !== 'type' || isType(one.kind));
    return defined.length > 0 ? named(defined) : [this.within(parent, name, from) ?? libraryName(name)];
  }

  /** What a name with no import means, as seen from a file's package. */
  seenFrom(file: IndexedFile, name: string): Values | undefined {
    if (!recordOf(file.language).packagesNest) {
      const beside = this.definedIn(file.package ?? '', name, file);
      return beside.length > 0 ? named(beside) : undefined;
    }
    for (const parent of [...prefixesOf(file), '']) {
      const defined = this.definedIn(parent, name, file);
      if (defined.length > 0) return named(defined);
    }
    return undefined;
  }

  /** The package that the first name of a path means. */
  startOfPath(file: IndexedFile, name: string): Module | undefined {
    const around = recordOf(file.language).packagesNest ? prefixesOf(file) : [];
    return [...around, ''].map((parent) => this.within(parent, name, file)).find(Boolean);
  }

  /** What the first name of an import means. */
  startOfImport(file: IndexedFile, name: string): Values {
    const { packagesNest, importsAreAbsolute } = recordOf(file.language);
    const [fromRoot] = packagesNest ? this.memberOf('', name, file, AS_TYPE) : [this.within('', name, file)];
    if (fromRoot && fromRoot.is !== 'library') return [fromRoot];
    if (!packagesNest || importsAreAbsolute) return [libraryName(name)];
    const inner = this.startOfPath(file, name);
    return inner ? [inner] : (this.seenFrom(file, name) ?? [libraryName(name)]);
  }

  /** The files whose imports hold for this one too. By custom they define nothing, and stand at the top of a project. */
  globalImportersOf(file: IndexedFile): IndexedFile[] {
    const isAbove = ({ path }: IndexedFile): boolean =>
      file.path.startsWith(path.replace(/(?:Properties\/)?[^/]*$/, ''));
    return this.globalImporters(file.language).filter(isAbove);
  }

  private readonly globalImporters = memoize((language: string): IndexedFile[] =>
    this.view.files.filter(
      (file) =>
        file.language === language &&
        file.definitions === 0 &&
        this.view.syntax(file.path).imports.some(({ reexport }) => reexport),
    ),
  );

  private within(parent: string, name: string, from: IndexedFile): Module | undefined {
    const module = parent ? parent + separatorOf(from) + name : name;
    return this.declared(familyOf(from.language)).has(module) ? packageNamed(module, from) : undefined;
  }

  /** Where several projects of a workspace define one qualified name, those nearest to the file count. */
  definedIn(parent: string, name: string, from: IndexedFile): Entity[] {
    const all = this.entities
      .everywhere(name, from, (file) => (file.package ?? '') === parent)
      .filter((one) => this.entities.isImportable(one) && (one.exported || one.file === from));
    const types = all.filter(({ kind }) => isType(kind));
    if (types.length < 2 || recordOf(from.language).typesReopen) return all;
    const path = nearest(
      types.map(({ file }) => file.path),
      from.path,
    );
    return all.filter((one) => !types.includes(one) || one.file.path === path);
  }

  /** With every package that only holds others. */
  private readonly declared = memoize((family: string): ReadonlySet<string> => {
    const files = this.view.files.filter((file) => file.package && familyOf(file.language) === family);
    return new Set(uniqueBy(files, (file) => file.package).flatMap(prefixesOf));
  });
}

export function packageNamed(module: string, file: IndexedFile): Module {
  return { is: 'module', paths: [], spelling: { file, module, line: 0 } };
}

/** A file's package, then each around it. */
function prefixesOf(file: IndexedFile): string[] {
  const parts = file.package?.split(separatorOf(file)) ?? [];
  return parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join(separatorOf(file)));
}

function separatorOf({ language }: IndexedFile): string {
  return recordOf(language).pathSeparator ?? '.';
}
