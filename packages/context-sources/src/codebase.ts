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
    return enclosingDefinitions(this.definitionsByBlock(file.path)[blockOf(range.startLine)] ?? [], range);
  }

  /** A review asks of every changed line, which must not cost a look at every definition. */
  private readonly definitionsByBlock = memoize((path: string): Definition[][] => {
    const blocks: Definition[][] = [];
    for (const definition of this.view.syntax(path).definitions)
      for (let i = blockOf(definition.startLine); i <= blockOf(definition.endLine); i++) {
        blocks[i] ??= [];
        blocks[i]?.push(definition);
      }
    return blocks;
  });
}

export function wholeFile({ lines }: { readonly lines: number }): LineRange {
  return lineRange(1, Math.max(1, lines));
}

function blockOf(line: number): number {
  return Math.floor(line / 64);
}
