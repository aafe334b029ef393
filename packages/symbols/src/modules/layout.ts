import { folderOf, groupBy, memoize, memoizeWeakly } from '@germane/core';
import { type Format, parseManifest, type Table } from './manifest-data.js';
import { join, nameOf, upwards } from './paths.js';
import type { ProjectFiles } from './project-files.js';

// These outlast a snapshot, for as long as the next has the same list of paths, or the same content in a file.
const byFolder = memoizeWeakly((paths: readonly string[]) => groupBy(paths, folderOf));
const byName = memoizeWeakly((paths: readonly string[]) => groupBy(paths, nameOf));
const parsesOf = memoizeWeakly((_content: object): Partial<Record<Format, Table>> => ({}));

/** Look-ups over a project's paths and manifests. Each is worked out at first need, and once. */
export class Layout {
  private readonly manifests = memoize((format: Format) =>
    memoize((path: string): Table => {
      if (!this.files.has(path)) return {};
      const parses = parsesOf(this.files.identityOf?.(path) ?? {});
      parses[format] ??= parseManifest(this.text(path), format);
      return parses[format];
    }),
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
    return byFolder(this.files.paths).get(folder) ?? [];
  }

  /** The files whose last path segments are `tail`. */
  endingWith(tail: string): string[] {
    return (byName(this.files.paths).get(nameOf(tail)) ?? []).filter(
      (path) => path === tail || path.endsWith(`/${tail}`),
    );
  }
}
