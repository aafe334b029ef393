/** What an editor holds and has not saved. It takes the place of the files on disk in every work tree snapshot. */
export abstract class UnsavedText {
  /** By path from the root. */
  abstract byPath(): ReadonlyMap<string, string>;
}
