import type { IndexedFile, IndexedSymbol, IndexView } from '@germane/code-index';
import { type Definition, type LineRange, type Listing, lineRange, memoize, type Snapshot } from '@germane/core';
import { NameResolver } from '@germane/symbols';
import { enclosingDefinitions } from '@germane/syntax';

/** One snapshot as the sources of one request see it. */
export class Codebase {
  readonly names: NameResolver;

  /** `removed` are the definitions that a change under review took out. */
  constructor(
    readonly snapshot: Snapshot,
    readonly view: IndexView,
    removed: readonly IndexedSymbol[] = [],
  ) {
    this.names = removed.length > 0 ? new NameResolver(view, removed) : NameResolver.of(view);
  }

  /** The lines are read when first needed. */
  readonly listing = memoize(({ path, language }: IndexedFile): Listing => {
    const { view } = this;
    return {
      path,
      language,
      get lines(): readonly string[] {
        return view.lines(path);
      },
    };
  });

  /** Outermost first. */
  enclosing(file: IndexedFile, range: LineRange): Definition[] {
    return enclosingDefinitions(this.view.syntax(file.path).definitions, range);
  }
}

export function wholeFile({ lines }: { readonly lines: number }): LineRange {
  return lineRange(1, Math.max(1, lines));
}
