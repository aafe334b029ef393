import type { IndexedFile, IndexedSymbol, IndexView } from '@germane/code-index';
import { type Definition, type LineRange, type Listing, lineRange, memoize, type Snapshot } from '@germane/core';
import { bestWindow, locationsIn, searchChunks, similarChunks, symbolsMentioned } from '@germane/search';
import { NameResolver } from '@germane/symbols';
import { enclosingDefinitions } from '@germane/syntax';
import type { CodeReader } from './code-reader.js';

/** The `CodeReader` of one request. */
export class Codebase implements CodeReader {
  /** For those of Germane's own sources that run a ranker or a language server. It may change in any release. */
  readonly internals: { readonly snapshot: Snapshot; readonly view: IndexView; readonly names: NameResolver };
  /** @deprecated Use the members of `CodeReader`. The index's row ids, `trim` and `close` are the engine's own. */
  readonly view: IndexView;
  /** @deprecated Use `resolve`, `usesOf` and `importsOf`. */
  readonly names: NameResolver;
  readonly files: readonly IndexedFile[];

  /** `removed` are the definitions that a change under review took out. */
  constructor(
    readonly snapshot: Snapshot,
    view: IndexView,
    removed: readonly IndexedSymbol[] = [],
  ) {
    this.view = view;
    this.names = removed.length > 0 ? new NameResolver(view, removed) : NameResolver.of(view);
    this.internals = { snapshot, view, names: this.names };
    this.files = view.files;
  }

  readonly file: CodeReader['file'] = (path) => this.view.file(path);
  readonly lines: CodeReader['lines'] = (path) => this.view.lines(path);
  readonly syntax: CodeReader['syntax'] = (path) => this.view.syntax(path);
  readonly chunksOf: CodeReader['chunksOf'] = (file) => this.view.chunksOf(file);
  readonly symbolsOf: CodeReader['symbolsOf'] = (file) => this.view.symbolsOf(file);
  readonly symbolsNamed: CodeReader['symbolsNamed'] = (name) => this.view.symbolsNamed(name);
  readonly resolve: CodeReader['resolve'] = (file, use) => this.names.resolve(file, use);
  readonly usesOf: CodeReader['usesOf'] = (symbol) => this.names.usesOf(symbol);
  readonly filesUsing: CodeReader['filesUsing'] = (name) => this.view.filesUsing(name);
  readonly importsOf: CodeReader['importsOf'] = (path) => this.names.imports.importedBy(path);
  readonly search: CodeReader['search'] = (query, options) => searchChunks(this.view, query, options);
  readonly similarChunks: CodeReader['similarChunks'] = (text, options) => similarChunks(this.view, text, options);
  readonly symbolsMentioned: CodeReader['symbolsMentioned'] = (text) => symbolsMentioned(text, this.view);
  readonly locationsIn: CodeReader['locationsIn'] = (text) => locationsIn(text, this.view);
  readonly bestWindow: CodeReader['bestWindow'] = (chunk, text, size) =>
    bestWindow(this.view, { ...chunk, path: chunk.file.path }, text, size);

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

  enclosing(file: IndexedFile, range: LineRange): Definition[] {
    return enclosingDefinitions(this.definitionsByBlock(file.path)[blockOf(range.startLine)] ?? [], range);
  }

  /** A file's definitions for each block of 64 lines, since a review calls `enclosing` for every changed line. */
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
