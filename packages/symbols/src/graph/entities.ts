import type { IndexedFile, IndexedSymbol, IndexView } from '@germane/code-index';
import {
  type Definition,
  type FileSyntax,
  groupBy,
  hasLine,
  memoize,
  memoizeWeakly,
  qualifiedName,
} from '@germane/core';
import type { DefinitionFacts } from '@germane/core/internal';
import { recordOf } from '@germane/syntax/internal';
import { familyOf } from '../language-rules.js';

/** A definition as a node of the graph. The same definition is always the same object. */
export interface Entity extends Definition {
  readonly file: IndexedFile;
  /** Its position among its file's definitions. */
  readonly index: number;
}

const NO_FACTS: DefinitionFacts = {};

/** The definitions of one view, with what they contain and what their files say of their types. */
export class Entities {
  private readonly removedByPath: ReadonlyMap<string, readonly IndexedSymbol[]>;

  /** `removed` definitions count as if their files still had them. */
  constructor(
    private readonly view: IndexView,
    private readonly removed: readonly IndexedSymbol[],
  ) {
    this.removedByPath = groupBy(removed, ({ file }) => file.path);
  }

  file(path: string): IndexedFile | undefined {
    return this.view.file(path) ?? this.removedByPath.get(path)?.[0]?.file;
  }

  /** Those of one file, local ones included. */
  named(file: IndexedFile, name: string): Entity[] {
    const own = treeOf(this.view.syntax(file.path)).byName.get(name) ?? [];
    const entities = own.map(this.entitiesOf(file));
    return this.removed.length === 0
      ? entities
      : entities.concat(this.removedIn(file).filter((one) => one.name === name));
  }

  filesDefining(name: string, from: IndexedFile): IndexedFile[] {
    const removed = this.removed.filter((symbol) => symbol.name === name).map(({ file }) => file);
    const files =
      removed.length > 0 ? [...new Set([...this.view.filesDefining(name), ...removed])] : this.view.filesDefining(name);
    const family = familyOf(from.language);
    return files.filter(({ language }) => familyOf(language) === family);
  }

  /** The definitions of a name in all the files that `from` could use it from, or in some of them. */
  everywhere(name: string, from: IndexedFile, admits = (_file: IndexedFile): boolean => true): Entity[] {
    return this.filesDefining(name, from).flatMap((file) => (admits(file) ? this.named(file, name) : []));
  }

  /** Whether a file uses or defines a name. It reads no file. */
  mentions(file: IndexedFile, name: string): boolean {
    return this.filesMentioning(name).has(file) || file.id < 0;
  }

  /** The definitions directly within another, in its own file. */
  children(parent: Entity, name?: string): Entity[] {
    const { file } = parent;
    const inside = (): Entity[] =>
      (treeOf(this.view.syntax(file.path)).byContainer.get(qualifiedName(parent)) ?? []).map(this.entitiesOf(file));
    return (name === undefined ? inside() : this.named(file, name)).filter((one) => this.parentOf(one) === parent);
  }

  all(file: IndexedFile): Entity[] {
    return [...this.view.syntax(file.path).definitions.keys()].map(this.entitiesOf(file));
  }

  /** What its container names, if its own file defines that. Of several, the one around it. */
  readonly parentOf = memoize((entity: Entity): Entity | undefined => {
    const { container, file, nameLine } = entity;
    if (container === undefined) return undefined;
    const named = this.named(file, container.slice(container.lastIndexOf('.') + 1));
    const fitting = named.filter((one) => qualifiedName(one) === container);
    return (
      fitting.findLast((one) => hasLine(one, nameLine)) ??
      fitting.find(({ kind }) => kind !== 'extension') ??
      fitting[0]
    );
  });

  /** Whether another file can name it without a type before it. That holds for an extension function, and for C's macros and enum members. */
  isImportable(entity: Entity): boolean {
    if (entity.container === undefined || entity.local) return isTopLevel(entity);
    const { hasExtensionFunctions, hasHeaders } = recordOf(entity.file.language);
    if (!hasHeaders && !hasExtensionFunctions) return false;
    const parent = this.parentOf(entity);
    if (hasHeaders) return entity.kind === 'macro' || (parent?.kind === 'enum' && isTopLevel(parent));
    return !(parent && hasLine(parent, entity.nameLine)) && this.factsOf(entity).receiver !== undefined;
  }

  /** The innermost definition that holds a line and can hold other definitions or code. */
  around(file: IndexedFile, line: number): Entity | undefined {
    const index = treeOf(this.view.syntax(file.path)).around(line);
    return index < 0 ? undefined : this.entitiesOf(file)(index);
  }

  factsOf({ file, index }: Entity): DefinitionFacts {
    return this.view.syntax(file.path).facts?.definitions[index] ?? NO_FACTS;
  }

  find({ file, name, nameLine, kind }: Definition & { readonly file: IndexedFile }): Entity | undefined {
    return this.named(file, name).find((one) => one.nameLine === nameLine && one.kind === kind);
  }

  /** Undefined for a local, which the index does not list. */
  symbolOf({ file, index, local }: Entity): IndexedSymbol | undefined {
    if (index < 0) return this.removedByPath.get(file.path)?.[-1 - index];
    const position = treeOf(this.view.syntax(file.path)).symbolPositions[index] as number;
    if (local || position >= file.definitions) return undefined;
    return this.view.symbol((this.view.symbolIds.firsts[file.id] as number) + position);
  }

  private readonly filesMentioning = memoize(
    (name: string) => new Set([...this.view.filesUsing(name), ...this.view.filesDefining(name)]),
  );

  private readonly entitiesOf = memoize((file: IndexedFile) => {
    const { definitions } = this.view.syntax(file.path);
    return memoize((index: number): Entity => ({ file, index, ...(definitions[index] as Definition) }));
  });

  /** Their indexes count down from -1. */
  private readonly removedIn = memoize((file: IndexedFile): Entity[] =>
    (this.removedByPath.get(file.path) ?? []).map((symbol, i) => ({ ...symbol, file, index: -1 - i })),
  );
}

/** An `impl` block is no definition of its type, and Rust's `mod a;` stands for the file that it imports. */
export function isTopLevel({ container, local, kind, declaration }: Entity): boolean {
  return container === undefined && !local && kind !== 'extension' && !(kind === 'module' && declaration);
}

/** It outlasts a view, as the parse does. */
const treeOf = memoizeWeakly((syntax: FileSyntax) => new DefinitionTree(syntax.definitions));

/** One file's definitions, by their positions. */
class DefinitionTree {
  readonly byName: ReadonlyMap<string, readonly number[]>;
  readonly byContainer: ReadonlyMap<string | undefined, readonly number[]>;
  /** For each, how many before it are not local. */
  readonly symbolPositions: number[] = [];
  /** The positions of those that are scopes, in order. */
  private readonly scopes: number[] = [];
  private readonly outer = new Map<number, number>();

  constructor(private readonly definitions: readonly Definition[]) {
    this.byName = groupBy(definitions.keys(), (i) => (definitions[i] as Definition).name);
    this.byContainer = groupBy(definitions.keys(), (i) => (definitions[i] as Definition).container);
    let symbols = 0;
    definitions.forEach(({ local, kind, startLine, endLine }, i) => {
      this.symbolPositions.push(local ? symbols : symbols++);
      const isVariable = kind === 'variable' || kind === 'constant';
      if (kind === 'field' || (isVariable && startLine === endLine)) return;
      this.outer.set(i, this.holding(startLine, this.scopes.at(-1) ?? -1));
      this.scopes.push(i);
    });
  }

  /** -1 at the top level. */
  around(line: number): number {
    let [low, high] = [0, this.scopes.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.definitions[this.scopes[middle] as number] as Definition).startLine <= line) low = middle + 1;
      else high = middle;
    }
    return this.holding(line, this.scopes[low - 1] ?? -1);
  }

  private holding(line: number, from: number): number {
    let at = from;
    while (at >= 0 && !hasLine(this.definitions[at] as Definition, line)) at = this.outer.get(at) as number;
    return at;
  }
}
