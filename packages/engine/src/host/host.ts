import type { Editor } from '../editor/editor.js';
import type { Environment } from '../options.js';

/** The program that the engine runs in. */
export abstract class Host {
  abstract readonly env: Environment;
  /** Whether it stays running between requests, so that caches and language servers are worth keeping. */
  abstract readonly isResident: boolean;
  abstract readonly editor?: Editor;
}
