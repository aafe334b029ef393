import type { Editor } from '../editor/editor.js';
import type { Environment } from '../options.js';

/** The program that the engine runs in. */
export abstract class Host {
  abstract readonly env: Environment;
  /** It lives on between requests, so a server that is started for one will serve the next. */
  abstract readonly isResident: boolean;
  abstract readonly editor?: Editor;
}
