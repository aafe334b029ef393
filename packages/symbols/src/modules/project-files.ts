/** The files of one snapshot. Paths are relative to the root, with `/`. */
export interface ProjectFiles {
  readonly paths: readonly string[];
  has(path: string): boolean;
  text(path: string): string | undefined;
  /** An object that stands for a file's content, and is the same in other snapshots that have that content. */
  identityOf?(path: string): object;
  /** The files whose `FileSyntax.packageName` is exactly this. */
  pathsInPackage(packageName: string): readonly string[];
}
