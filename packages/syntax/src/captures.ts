import type { DefinitionKind } from '@germane/core';
import type { Extent } from './extents.js';

/** What a query found in a file. A capture whose name starts with `_` serves only a predicate. */
export interface Captures {
  /** Where several claim one name, the pattern that stands first in the query wins. */
  readonly candidates: Candidate[];
  readonly marks: Record<Mark, Extent[]>;
}

/**
 * A match of `@definition.KIND` with its `@name`, and perhaps a `@body` and a `@container`. Its place settles the
 * rest: a function in a class is a method, and a variable is a field in a class and a local in a function.
 * `@embodied` is a node whose field `body` is the body, which compiles more quickly than a pattern for that field.
 */
export interface Candidate extends Extent {
  readonly kind: DefinitionKind;
  readonly name: Extent;
  readonly body?: Extent;
  readonly container?: Extent;
  readonly pattern: number;
  /** `(#set! declaration)`: the body stands elsewhere. */
  readonly declaration?: boolean;
  /** `(#set! assignment)`: only the first of a name defines it, and later ones use it. */
  readonly assignment?: boolean;
  /** `(#set! clause)`: neighbours of one name are one definition. */
  readonly clause?: boolean;
}

const MARK_NAMES = [
  // Names. Where one has several marks, the later in this list wins.
  'value',
  'type',
  'call',
  'ignore',
  'key', // A value that no local hides, such as a field's name in a literal.
  'local', // Binds the name in the function, block or definition around it.
  // Regions that change the names in them.
  'types', // Values are types.
  'pattern', // Unqualified lower-case values are bound as locals.
  'unparsed', // Text that the grammar leaves whole, such as a macro's body. Its words are values.
  'import', // A statement for the grammar's `readImport`. It holds no references or definitions.
  'private', // Its definitions are not exported.
  // Nesting.
  'function', // A function that may have no name.
  'block', // Its variables are locals.
  'wrapper', // The first definition in it starts where it starts.
  'export', // A wrapper that exports its definitions.
  // Facts about the definition around or after the mark.
  'supertypes',
  'doc', // A docstring inside.
  'comment',
  'decorator',
  'access', // A label such as `private:`, which holds for the members after it.
  // Facts about the file.
  'package',
  'exported', // A name in a list of exports.
  'global', // A name that assignments in this function do not make local.
] as const;

export type Mark = (typeof MARK_NAMES)[number];

const MARKS: ReadonlySet<string> = new Set(MARK_NAMES);

export function isMark(name: string): name is Mark {
  return MARKS.has(name);
}

export function noCaptures(): Captures {
  const marks = Object.fromEntries(MARK_NAMES.map((name): [Mark, Extent[]] => [name, []]));
  return { candidates: [], marks: marks as Captures['marks'] };
}
