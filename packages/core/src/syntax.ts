import type { Arguments, Expression, FileFacts } from './facts.js';
import type { LineRange } from './positions.js';

/** What a parse finds in one file. It is plain data and depends only on the text and the language. */
export interface FileSyntax {
  /** The declared package, module or namespace, in the language's own spelling: `org.jsoup.nodes`, `cmdutil`. */
  readonly packageName?: string;
  /** In order of their start, outer before inner. */
  readonly definitions: readonly Definition[];
  /** In order of line, once for each name, kind, receiver and set of arguments on a line. */
  readonly references: readonly Reference[];
  readonly imports: readonly Import[];
  /** Functions of several lines that define no name: callbacks, closures, the blocks of a test. Outer before inner. */
  readonly scopes: readonly LineRange[];
  /** In order and disjoint. Every line that is not blank lies in one. */
  readonly chunks: readonly Chunk[];
  /** For the code graph. Its form may change in any release. */
  readonly facts?: FileFacts;
}

export type DefinitionKind =
  | 'function'
  | 'method'
  | 'constructor'
  | 'class'
  | 'interface'
  | 'struct'
  | 'enum'
  | 'type'
  | 'module'
  /** A block that adds members to a type declared elsewhere, such as Rust's `impl`. It bears the type's name. */
  | 'extension'
  | 'macro'
  | 'constant'
  | 'variable'
  | 'field';

/** The range runs from the first decorator or attribute to the end of the body. It leaves out comments above. */
export interface Definition extends LineRange {
  readonly name: string;
  readonly kind: DefinitionKind;
  /** The enclosing definitions joined by dots, or a method's receiver type. */
  readonly container?: string;
  readonly nameLine: number;
  /** The definition's own first lines, without decorators, through the one that opens the body. It holds `nameLine`. */
  readonly signature: LineRange;
  /** The comment above, or a docstring inside. */
  readonly doc?: LineRange;
  /** Whether other files can use it, by the language's rule or convention. */
  readonly exported: boolean;
  /** Defined inside a function. */
  readonly local?: true;
  /** A prototype, overload or forward declaration, whose body stands elsewhere. */
  readonly declaration?: true;
  /** The last names of what it extends or implements. */
  readonly supertypes?: readonly string[];
}

/** A use of a name. Names of definitions, import statements and uses of parameters and locals are not references. */
export interface Reference {
  readonly name: string;
  readonly kind: 'call' | 'type' | 'value';
  readonly line: number;
  /** The name before the dot, arrow or `::`: `b` in `a.b.c()`. It is empty where that is an expression: `f().c`. */
  readonly qualifier?: string;
  /** For the code graph: what the name is a member of, and what a call passes. Their forms may change in any release. */
  readonly receiver?: Expression;
  readonly arguments?: Arguments;
}

export interface Import extends LineRange {
  /** As written, without quotes and without the imported names: `./tax`, `..models`, `crate::a::b`, `java.util`. */
  readonly module: string;
  /** The names taken from the module. A default import is named `default`. */
  readonly names: readonly { readonly name: string; readonly alias?: string }[];
  /** The local name of the module itself, where the statement binds one. */
  readonly alias?: string;
  /** Every name of the module becomes visible: `import a.*`, `export * from`, `#include`. */
  readonly wildcard?: true;
  /** The names are passed on to this file's importers: `export … from`, `pub use`. */
  readonly reexport?: true;
}

/** The unit of search. */
export interface Chunk extends LineRange {
  /** The qualified name of the main definition in it or around it, or a document's heading. */
  readonly symbol?: string;
}

export function qualifiedName({ name, container }: Pick<Definition, 'name' | 'container'>): string {
  return container ? `${container}.${name}` : name;
}

export function isCallable(kind: DefinitionKind | undefined): boolean {
  return kind === 'function' || kind === 'method' || kind === 'constructor';
}

export function isType(kind: DefinitionKind | undefined): boolean {
  return kind === 'class' || kind === 'interface' || kind === 'struct' || kind === 'enum' || kind === 'type';
}
