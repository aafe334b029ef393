import type { IndexView } from '@germane/code-index';
import { type Import, memoize } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import type { ProjectFiles } from './modules/project-files.js';
import { RepositoryModules } from './modules/repository-modules.js';

const MAX_REEXPORT_DEPTH = 4;

/** Where an imported name may be defined, and what it is called there. */
export interface Origin {
  readonly path: string;
  readonly name: string;
}

/** What a file's import binds a local name to. */
export interface Binding {
  readonly paths: readonly string[];
  readonly isOutside: boolean;
  /** Absent where the local name is the module itself. */
  readonly name?: string;
}

/** Which files see which. */
export class ImportGraph {
  readonly project: ProjectFiles;
  /** The workspace's own is under `undefined`. */
  private readonly repositories = new Map<string | undefined, RepositoryModules>();
  private readonly targets = new Map<string, readonly string[]>();

  /** `deleted` files still resolve, so that what imports them can be found. */
  constructor(
    private readonly view: IndexView,
    deleted: readonly string[] = [],
  ) {
    const own = new RepositoryModules(view, undefined, deleted);
    this.project = own.project;
    this.repositories.set(undefined, own);
    for (const { repository } of view.files)
      if (!this.repositories.has(repository))
        this.repositories.set(repository, new RepositoryModules(view, repository, []));
  }

  targetsOf(path: string, imported: Import): readonly string[] {
    const { module, names, wildcard, startLine } = imported;
    const key = `${path}:${startLine} ${module} ${wildcard} ${names.map(({ name }) => name)}`;
    const targets = this.targets.get(key) ?? this.resolve(path, imported);
    this.targets.set(key, targets);
    return targets;
  }

  readonly importedBy = memoize((path: string): ReadonlySet<string> => {
    return new Set(this.view.syntax(path).imports.flatMap((imported) => this.targetsOf(path, imported)));
  });

  /** The other files of its package. */
  readonly neighboursOf = memoize((path: string): readonly string[] =>
    this.modulesAround(path).neighbours(path, this.view.syntax(path).packageName),
  );

  /** The files whose names `path` can use bare: its own package, and what it imports whole. */
  readonly openTo = memoize((path: string): ReadonlySet<string> => {
    const { imports } = this.view.syntax(path);
    const whole = imports.filter(({ wildcard }) => wildcard).flatMap((imported) => this.targetsOf(path, imported));
    return new Set([...this.neighboursOf(path), ...whole]);
  });

  bindingOf(path: string, local: string): Binding | undefined {
    for (const imported of this.view.syntax(path).imports) {
      const named = imported.names.find(({ name, alias }) => (alias ?? name) === local);
      if (named) return { ...this.sourceOf(path, imported), name: named.name };
      if (moduleNameOf(imported) === local) return this.sourceOf(path, imported);
    }
    return undefined;
  }

  /** In Rust a path may start with a name that another import brought in, and then it leads where that does. */
  private sourceOf(path: string, imported: Import): Binding {
    const paths = this.targetsOf(path, imported);
    const [head] = imported.module.split('::');
    const bringsHead = (other: Import): boolean =>
      other.names.some(({ name, alias }) => (alias ?? name) === head) && this.targetsOf(path, other).length > 0;
    const isRust = this.view.file(path)?.language === 'rust';
    return { paths, isOutside: paths.length === 0 && !(isRust && this.view.syntax(path).imports.some(bringsHead)) };
  }

  /** Follows a name through the files that pass it on. Each step outwards is one list, the nearest first. */
  *originsOf(paths: readonly string[], name: string): Generator<readonly Origin[]> {
    let origins = paths.map((path) => ({ path, name }));
    for (let depth = 0; origins.length > 0 && depth <= MAX_REEXPORT_DEPTH; depth++) {
      yield origins;
      origins = origins.flatMap((origin) => this.passedOn(origin));
    }
  }

  /** An import that leads out of its own repository may lead into another. */
  private resolve(path: string, imported: Import): readonly string[] {
    const own = this.modulesAround(path);
    let targets = own.resolve(path, imported);
    for (const other of this.repositories.values())
      if (targets.length === 0 && other !== own) targets = other.offered(path, imported);
    return targets;
  }

  private modulesAround(path: string): RepositoryModules {
    return this.repositories.get(this.view.file(path)?.repository) as RepositoryModules;
  }

  private passedOn({ path, name }: Origin): Origin[] {
    const { passesOnImports } = recordOf(this.view.file(path)?.language ?? '');
    return this.view.syntax(path).imports.flatMap((imported) => {
      const named = imported.names.find((entry) => (entry.alias ?? entry.name) === name);
      if (!named && !(imported.wildcard && (imported.reexport || passesOnImports))) return [];
      return this.targetsOf(path, imported).map((target) => ({ path: target, name: named?.name ?? name }));
    });
  }
}

/** The local name of an imported module: its alias, or else the last part of its path, before any version. */
export function moduleNameOf({ alias, module, names, wildcard }: Import): string | undefined {
  if (alias || wildcard || names.length > 0) return alias;
  return /\w+(?=([./]v\d+)?$)/.exec(module)?.[0];
}
