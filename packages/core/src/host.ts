/** Where one engine reads and stores. All paths are absolute. */
export abstract class Folders {
  /** The top of the workspace. */
  abstract readonly root: string;
  /** What the user stored for this workspace, which nothing can rebuild. */
  abstract readonly workspaceData: string;
  /** Rebuildable data about this workspace alone. */
  abstract readonly workspaceCache: string;
  /** Rebuildable data that the user's workspaces share: parses and vectors. */
  abstract readonly sharedCache: string;
  /** Downloaded models. */
  abstract readonly models: string;
}

/** Receives debug messages, such as those that `--verbose` prints. */
export abstract class Logger {
  abstract debug(message: string): void;
}
