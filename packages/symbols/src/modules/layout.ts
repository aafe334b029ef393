import { folderOf, groupBy, memoize } from '@germane/core';
import { type Format, parseManifest, type Table } from './manifest-data.js';
import { join, nameOf, upwards } from './paths.js';
import type { ProjectFiles } from './project-files.js';

/** Look-ups over a project's paths and manifests. Each is worked out at first need, and once. */
export class Layout {
  private byFolder?: Map<string, string[]>;
  private byName?: Map<string, string[]>;
  private readonly manifests = memoize((format: Format) =>
    memoize((path: string) => (this.files.has(path) ? parseManifest(this.text(path), format) : {})),
  );

  constructor(readonly files: ProjectFiles) {}

  /** Empty for a file that is absent. */
  readonly text = memoize((path: string): string => this.files.text(path)?.replace(/^\uFEFF/, '') ?? '');

  /** Empty for a file that is absent or malformed. */
  manifest(path: string, format: Format): Table {
    return this.manifests(format)(path);
  }

  first(candidates: readonly string[]): string | undefined {
    return candidates.find((path) => this.files.has(path));
  }

  /** The files called `name` in a folder and above it, the nearest first. */
  above(folder: string, name: string): string[] {
    return upwards(folder)
      .map((parent) => join(parent, name))
      .filter((path) => this.files.has(path));
  }

  filesIn(folder: string): readonly string[] {
    this.byFolder ??= groupBy(this.files.paths, folderOf);
    return this.byFolder.get(folder) ?? [];
  }

  /** The files whose last path segments are `tail`. */
  endingWith(tail: string): string[] {
    this.byName ??= groupBy(this.files.paths, nameOf);
    return (this.byName.get(nameOf(tail)) ?? []).filter((path) => path === tail || path.endsWith(`/${tail}`));
  }
}
