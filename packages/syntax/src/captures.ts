import type { DefinitionKind } from '@germane/core';
import type { Extent } from './extents.js';

/** What a query found in a file. A capture whose name starts with `_` serves only a predicate. */
export interface Captures {
  /** Where several claim one name, the pattern that stands first in the query wins. */
  readonly candidates: Candidate[];
  readonly marks: Record<Mark, Extent[]>;
  readonly links: Link[];
}

/** A match of a `@subject` with one of `LINK_ROLES`. A `@declarator` that defines nothing stands for the name in it. */
export interface Link {
  readonly role: (typeof LINK_ROLES)[number];
  readonly subject: Extent;
  readonly object: Extent;
  /** `@within`: where a narrowed type holds, or a hoisted variable. */
  readonly within?: Extent;
  readonly pattern: number;
  /**
   * From `#set!`. `assignment`: the subject was declared before. `field`: it follows `self.`. `hoisted`: it is used
   * before it is bound. `through "m"`: it gets what the object's method `m` returns. `builtIn "t"`: it is of
   * that type. `as "name"`: the exported name, or a name that the code leaves unwritten, such as `it`.
   * `chained`: the subject can stand before a dot without parentheses. `none`: a call has no arguments.
   * `ifDefined`: it counts only where the subject is a definition.
   * `leading`: the object ends where the subject starts.
   */
  readonly settings: Readonly<Record<string, string | null>>;
}

const LINK_ROLES = [
  // The subject is a name, or a pattern of names.
  'declared', // Its type.
  'assigned', // Its value.
  'iterated', // The collection that it runs through.
  'indexed', // The collection whose values it runs through, beside their keys.
  'narrowed', // A type that a test has shown it to have.
  'receiver', // The type that an extension function or property can be used on.
  'bound', // What a type parameter extends.
  'extended', // The type that a statement apart from it makes it inherit from.
  'owner', // The value that it is a member of, though that does not stand before it.
  'exports', // The value that the file exports under that name.
  // The subject is a called name.
  'constructed', // The type whose constructor it calls.
  'given', // Its arguments, where they do not follow it in parentheses.
  // The subject is an expression.
  'cast', // Its type, as a cast or a literal states it.
  'loaded', // The string that names the module which it loads. With `builtIn`, it gives that type around the module.
  'option', // One of the expressions that it chooses from.
  'tested', // A type that it may have from there to the end of the function, since a test has asked for it.
] as const;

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
  /** `(#set! as "name")`: what it is called, where the text gives it no name of its own. */
  readonly as?: string;
  /** `(#set! in "var")`: what leads its container, which is then a prefix of its name and no type. */
  readonly prefix?: string;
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
  'mixin', // Supertypes whose members come before those of the base class.
  'doc', // A docstring inside.
  'comment',
  'decorator',
  'access', // A label such as `private:`, which holds for the members after it.
  // Facts about the file.
  'package',
  'exported', // A name in a list of exports.
  'escapes', // A name in an object that a function returns. A function of that name is then no mere local.
  'global', // A name that assignments in this function do not make local.
  // Facts about types.
  'result', // The type of the function, alias or extension around it.
  'returned', // A value that the function around it returns.
  'generic', // The name of a type parameter.
  'passed', // A callback's parameter that has no declared type.
  'property', // The name of a method that is called by naming it.
  'positional', // The parentheses around the unnamed fields of a struct or a variant.
  'parameters', // Those of the definition around it, where they do not follow a function's name in parentheses.
  'static', // A region whose methods belong to the type and not to its objects.
  'namespace', // A region that starts with the keyword and the name of a namespace.
  'string',
  'angles', // Type arguments or parameters, with their angle brackets.
] as const;

export type Mark = (typeof MARK_NAMES)[number];

const MARKS: ReadonlySet<string> = new Set(MARK_NAMES);
const ROLES: ReadonlySet<string> = new Set(LINK_ROLES);

export function isMark(name: string): name is Mark {
  return MARKS.has(name);
}

export function isLinkRole(name: string): name is Link['role'] {
  return ROLES.has(name);
}

/** The links of one role, by the offsets of their subjects. */
export function linksBySubject({ links }: Captures, wanted: Link['role']): Map<number, Link> {
  const bySubject = new Map<number, Link>();
  for (const link of links) if (link.role === wanted) bySubject.set(link.subject.start, link);
  return bySubject;
}

export function noCaptures(): Captures {
  const marks = {} as Captures['marks'];
  for (const name of MARK_NAMES) marks[name] = [];
  return { candidates: [], marks, links: [] };
}
