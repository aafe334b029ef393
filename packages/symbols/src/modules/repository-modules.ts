import type { IndexedFile, IndexView } from '@germane/code-index';
import { groupBy, type Import } from '@germane/core';
import { ModuleResolver } from './module-resolver.js';
import type { ProjectFiles } from './project-files.js';

/** The modules of one of a view's repositories. Paths go in and come out as the view has them. */
export class RepositoryModules {
  /** With paths from the repository's own root. */
  readonly project: ProjectFiles;
  private readonly resolver: ModuleResolver;
  private readonly prefix: string;

  /** `deleted` files still resolve, so that what imports them can be found. */
  constructor(view: IndexView, repository: string | undefined, deleted: readonly string[]) {
    this.prefix = repository ? `${repository}/` : '';
    const isOwn = (file?: IndexedFile): boolean => file !== undefined && file.repository === repository;
    const pathOf = ({ path }: IndexedFile): string => this.inside(path);
    const has = (path: string): boolean => isOwn(view.file(this.prefix + path));
    const hasEveryPath = !repository && deleted.length === 0 && view.files.every(isOwn);
    let packages: Map<string | null, IndexedFile[]> | undefined;
    this.project = {
      paths: hasEveryPath ? view.paths : [...view.files.filter(isOwn).map(pathOf), ...deleted],
      has: (path) => has(path) || deleted.includes(path),
      text: (path) => (has(path) ? view.lines(this.prefix + path).join('\n') : undefined),
      identityOf: (path) => (has(path) ? view.lines(this.prefix + path) : {}),
      pathsInPackage: (name) => {
        packages ??= groupBy(view.files.filter(isOwn), (file) => file.package);
        return (packages.get(name) ?? []).map(pathOf);
      },
    };
    this.resolver = new ModuleResolver(this.project);
  }

  /** What an import in one of its own files means. */
  resolve(from: string, imported: Import): readonly string[] {
    return this.outside(this.resolver.resolve(this.inside(from), imported));
  }

  /** What it offers to an import in a file of another repository. */
  offered(from: string, imported: Import): readonly string[] {
    return this.outside(this.resolver.offered(from, imported));
  }

  neighbours(path: string, packageName?: string): readonly string[] {
    return this.outside(this.resolver.neighbours(this.inside(path), packageName));
  }

  private inside(path: string): string {
    return path.slice(this.prefix.length);
  }

  private outside(paths: readonly string[]): readonly string[] {
    return this.prefix ? paths.map((path) => this.prefix + path) : paths;
  }
}
