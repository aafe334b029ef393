import type { Import } from '@germane/core';

/** An outside package, as a manifest declares it. */
export interface Dependency {
  readonly name: string;
  /** The version or range as written, with catalogs, properties and inheritance resolved. */
  readonly version?: string;
  readonly manifest: string;
  readonly line?: number;
}

export interface Declaration {
  readonly name: string;
  readonly version?: string | undefined;
  readonly line?: number | undefined;
  /** It points into the workspace. */
  readonly isLocal?: boolean;
}

/** How one ecosystem declares its dependencies. */
export interface PackageSystem {
  /** The manifests that may speak for a folder, the most authoritative first. */
  manifestsIn(folder: string): readonly string[];
  declarations(manifest: string): readonly Declaration[];
  /** How well a package fits an import. 0 means not at all. */
  fit(name: string, imported: Import): number;
}

/** The line of the first `needle`, looking from the first `after` on if there is one. */
export function lineOf(text: string, needle: string | RegExp, after = ''): number | undefined {
  const start = Math.max(0, text.indexOf(after));
  const offset = typeof needle === 'string' ? text.slice(start).indexOf(needle) : text.slice(start).search(needle);
  return offset < 0 ? undefined : lineAt(text, start + offset);
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** The line of a TOML key, written as `name =`, `name.version =` or `[dependencies.name]`. */
export function lineOfKey(text: string, name: string, after: string): number | undefined {
  const key = `["']?${name.replace(/\W/g, '\\$&')}["']?`;
  return lineOf(text, new RegExp(`^[ \\t]*${key}[ \\t]*[=.]|dependencies\\.${key}\\]`, 'm'), after);
}

/** The length of `prefix` if `path` is it or lies under it, else 0. */
export function prefixFit(prefix: string, path: string, separator: string): number {
  return (path + separator).startsWith(prefix + separator) ? prefix.length : 0;
}

/** One spelling for `ActiveRecord`, `active_record` and `active-record`. */
export function squash(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, '');
}
