/** What an editor lends to the engine that it hosts. */
export interface Editor {
  /** The text of each file with unsaved changes, by path from the root. */
  buffers(): ReadonlyMap<string, string>;
}
