import type { ServerPool } from '@germane/lsp-bridge';
import type { Editor } from '../editor/editor.js';
import type { Environment } from '../options.js';

/** The program that the engine runs in. */
export abstract class Host {
  abstract readonly env: Environment;
  /** Whether it stays running between requests, so that caches and language servers are worth keeping. */
  abstract readonly isResident: boolean;
  /** Whether every pack may use language servers, and not only one that asks for them. */
  abstract readonly offersServers?: boolean;
  /** The pool that owns the language servers, where several engines share them. */
  abstract readonly sharedServers?: ServerPool;
  abstract readonly editor?: Editor;
}
