import type { SymbolQuery } from '@germane/core';
import type { Locator } from '@germane/symbols';
import type { Cancellable } from '../options.js';

export interface LocatorOptions extends Omit<Locator, 'file'>, Cancellable {
  /** A file that defines or uses it. */
  readonly in?: string;
  /** With `false`, the index answers alone. */
  readonly lsp?: boolean;
  /** Unsaved text, by path from the root. */
  readonly buffers?: ReadonlyMap<string, string>;
}

export interface SymbolOptions extends LocatorOptions {
  readonly query: SymbolQuery;
  /** For `path`: the symbol that the chains of calls lead to. */
  readonly to?: string;
  readonly limit?: number;
  /** How many of the best results to skip. */
  readonly offset?: number;
}

export interface RenameOptions extends LocatorOptions {
  readonly to: string;
  /** Writes every file or none. Without it, nothing is written. */
  readonly apply?: boolean;
}
