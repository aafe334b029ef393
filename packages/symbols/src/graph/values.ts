import type { IndexedFile } from '@germane/code-index';
import { type Reference, uniqueBy } from '@germane/core';
import type { Arguments, Expression } from '@germane/core/internal';
import type { Entity } from './entities.js';

/** All that an expression may be. With none, it is null. */
export type Values = readonly Value[];

export type Value = Unknown | Named | Instance | Module | Library | RecordValue | Generic;

/** What stands for each type parameter. `SELF` maps to the object that a method was reached through. */
export type Bindings = ReadonlyMap<string, Values>;

interface Unknown {
  readonly is: 'unknown';
}

/** A definition that has been named: a type, a function that is not called yet, or a variable that is not read yet. */
export interface Named {
  readonly is: 'named';
  readonly entity: Entity;
  readonly bindings: Bindings;
}

/** An object of one of the workspace's types. */
export interface Instance {
  readonly is: 'instance';
  readonly type: Entity;
  readonly bindings: Bindings;
  /** `self`: it is whatever object the method was called on. `super`: the same, with its type's own members passed over. */
  readonly role?: 'self' | 'super';
}

export interface Module {
  readonly is: 'module';
  /** Empty for a package that only holds other packages. */
  readonly paths: readonly string[];
  /** The start of an address in it, such as Terraform's `var` or `data.aws_vpc`. */
  readonly address?: string;
  /** How a file spells it, so that its submodules can be spelled. */
  readonly spelling?: Spelling;
}

export interface Spelling {
  readonly file: IndexedFile;
  readonly module: string;
  readonly line: number;
}

/** Anything from outside the workspace: a library's or the language's own. */
export interface Library {
  readonly is: 'library';
  readonly name: string;
  /** Its type arguments, which are what it holds. A function's are its parameters and, last, its result. */
  readonly holds: readonly Values[];
  /** The `this` of a function that states one. */
  readonly self?: Values;
  /** What it is a member of. */
  readonly owner?: Library;
  /** It is a module, a type or a function, and not an object. */
  readonly isName?: boolean;
  /** It is the base of one of the workspace's objects, so its members may give back anything. */
  readonly isInherited?: boolean;
  /** It may be the start of a qualified name that leads back into the workspace, as `org` is. */
  readonly spelling?: Spelling;
}

export interface RecordValue {
  readonly is: 'record';
  readonly file: IndexedFile;
  readonly fields: readonly Expression[];
  readonly bindings: Bindings;
}

/** A value of a type parameter that nothing stands for yet. */
export interface Generic {
  readonly is: 'generic';
  readonly name: string;
  readonly bound: Values;
}

/** How a name is used, which chooses among its definitions. */
export interface Usage {
  readonly kind: Reference['kind'];
  readonly arguments?: Omit<Arguments, 'values'>;
  /** It is looked for on a type, and not on one of its objects. */
  readonly isOnType?: boolean;
}

/** The evaluator, as its own parts call back into it. */
export interface Evaluation {
  /** A name or a member gives the definition itself. */
  evaluate(file: IndexedFile, node: Expression | undefined, usage?: Usage): Values;
  /** `evaluate`, then `read`. */
  valueOf(file: IndexedFile, node: Expression | undefined): Values;
  /** Replaces each variable by what it holds. Types, functions and modules stay as they are. */
  read(values: Values, from: IndexedFile): Values;
  /** Values of the given types. */
  instanceOf(types: Values): Values;
  memberOf(values: Values, name: string, usage: Usage, from?: IndexedFile): Values;
  resultOf(callees: Values, given: readonly Values[], from: IndexedFile): Values;
  libraryRules(from: IndexedFile): LibraryRules;
}

/** What a library's function needs to know of the language and of the workspace's types. */
export interface LibraryRules {
  readonly optionalType?: string;
  readonly transparentTypes?: ReadonlySet<string>;
  /** A name with a capital letter constructs when it is called. */
  readonly capitalsConstruct: boolean;
  /** A function that takes a block often gives back what the block does. */
  readonly hasTrailingBlocks?: boolean;
  instanceOf(types: Values): Values;
  iterated(value: Value): Values;
}

export const SELF: string = '(self)';
/** In bindings, the object that an extension function is called on. */
export const EXTENDED: string = '(extended)';
export const UNKNOWN: Values = [{ is: 'unknown' }];
export const NO_BINDINGS: Bindings = new Map();
export const AS_VALUE: Usage = { kind: 'value' };
export const AS_TYPE: Usage = { kind: 'type' };

/** With more alternatives than this, a value could be anything. */
const MAX_VALUES = 12;

export function named(entities: readonly Entity[], bindings: Bindings = NO_BINDINGS): Named[] {
  return entities.map((entity) => ({ is: 'named', entity, bindings }));
}

export function library(name: string, ...holds: Values[]): Values {
  return [{ is: 'library', name, holds }];
}

export function libraryName(name: string, spelling?: Spelling): Library {
  return { is: 'library', name, holds: [], isName: true, spelling };
}

/** A lambda, or a value of a function's type. */
export function isFunction(value: Value): value is Library & { readonly name: 'function' } {
  return value.is === 'library' && value.name === 'function' && !value.owner;
}

export function entitiesIn(values: Values): Entity[] {
  return values.flatMap((value) => (value.is === 'named' ? value.entity : []));
}

/** Applies a step to each alternative, and joins the results. */
export function each<T>(values: readonly T[], step: (value: T) => Values): Values {
  if (values.length === 1) return step(values[0] as T);
  const joined = uniqueBy(values.flatMap(step), identityOf);
  return joined.length > MAX_VALUES ? UNKNOWN : joined;
}

/** Puts in what stands for each type parameter, and for `self`. */
export function substitute(values: Values, bindings: Bindings): Values {
  if (bindings.size === 0) return values;
  const inner = (own: Bindings): Bindings =>
    new Map([...own].map(([name, held]) => [name, substitute(held, bindings)]));
  return each(values, (value): Values => {
    switch (value.is) {
      case 'generic':
        return bindings.get(value.name) ?? [value];
      case 'instance':
        return (
          (value.role === 'self' && bindings.get(SELF)) || [
            value.bindings.size > 0 ? { ...value, bindings: inner(value.bindings) } : value,
          ]
        );
      case 'library':
        return [
          value.holds.length > 0 ? { ...value, holds: value.holds.map((held) => substitute(held, bindings)) } : value,
        ];
      case 'record':
        return [{ ...value, bindings: new Map([...bindings, ...inner(value.bindings)]) }];
      default:
        return [value];
    }
  });
}

/** Whether it is, or holds, anything of the workspace's. */
export function reachesWorkspace(values: Values): boolean {
  return values.some((value) => (value.is === 'library' ? value.holds.some(reachesWorkspace) : value.is !== 'unknown'));
}

/** Plain values of one type are alike, however they were reached. */
function identityOf(value: Value): unknown {
  if (value.is === 'instance' && value.bindings.size === 0 && !value.role) return value.type;
  return value.is === 'library' && value.holds.length === 0 && !value.owner && !value.isName ? value.name : value;
}
