import type { IndexedFile } from '@germane/code-index';
import { isCallable, isType } from '@germane/core';
import type { Entities, Entity } from './entities.js';
import type { Hierarchy } from './hierarchy.js';
import { libraryParameter, libraryResult, wrappedFunction } from './library.js';
import type { Members } from './members.js';
import {
  AS_VALUE,
  type Evaluation,
  each,
  type Instance,
  isFunction,
  type Named,
  SELF,
  substitute,
  UNKNOWN,
  type Value,
  type Values,
} from './values.js';

/** Works out what a call gives, and what a function takes. */
export class Calls {
  constructor(
    private readonly entities: Entities,
    private readonly hierarchy: Hierarchy,
    private readonly members: Members,
    private readonly evaluation: Evaluation,
  ) {}

  resultOf(callee: Value, given: readonly Values[], from: IndexedFile): Values {
    const { evaluation } = this;
    switch (callee.is) {
      case 'named':
        return this.resultOfDefinition(callee, given, from);
      case 'library':
        return libraryResult(callee, given, evaluation.libraryRules(from));
      case 'module':
        return evaluation.resultOf(evaluation.memberOf([callee], 'default', AS_VALUE), given, from);
      case 'instance':
        // Rust's `Shape::Circle(r)` builds a variant.
        return isType(callee.type.kind) ? evaluation.resultOf(this.asFunction(callee), given, from) : [callee];
      case 'generic':
        return evaluation.resultOf(
          callee.bound.some(isFunction) ? callee.bound.filter(isFunction) : UNKNOWN,
          given,
          from,
        );
      default:
        return wrappedFunction(given[0] ?? []) ?? UNKNOWN;
    }
  }

  /** The type of a function's parameter. Of overloads, those that state one count. */
  parameterOf(functions: Values, position: number, from: IndexedFile): Values {
    const callable = each(
      this.evaluation.read(
        functions.filter(({ is }) => is !== 'library'),
        from,
      ),
      (value) => {
        if (value.is === 'generic') return value.bound;
        return value.is === 'instance' ? this.asFunction(value) : [value];
      },
    );
    const types = [...functions.filter(({ is }) => is === 'library'), ...callable].flatMap((value) => {
      if (value.is === 'library') return libraryParameter(value, position);
      const type = value.is === 'named' && this.entities.factsOf(value.entity).parameters?.at(position)?.type;
      return type ? substitute(this.evaluation.evaluate(value.entity.file, type), value.bindings) : [];
    });
    const known = types.filter(({ is }) => is !== 'unknown');
    return known.length === 0 || functions.some(({ is }) => is === 'unknown') ? [...known, ...UNKNOWN] : known;
  }

  /** Gives type arguments to a type or a function. */
  applied(value: Value, types: readonly Values[]): Value {
    if (value.is === 'library') return { ...value, holds: types };
    if (value.is !== 'named') return value;
    const names = this.entities.factsOf(value.entity).typeParameters ?? [];
    const given = names.flatMap((name, i) => (types[i] ? [[name, types[i]] as const] : []));
    return { ...value, bindings: new Map([...value.bindings, ...given]) };
  }

  private resultOfDefinition(callee: Named, given: readonly Values[], from: IndexedFile): Values {
    const { entity, bindings } = callee;
    const { type, isProperty } = this.entities.factsOf(entity);
    if (isType(entity.kind)) return this.constructed(callee);
    if (entity.kind === 'constructor') return [this.hierarchy.ownerOf(entity) ?? UNKNOWN].flat();
    if (!isCallable(entity.kind) || isProperty) {
      const held = this.evaluation.read([callee], from).filter((value) => value !== callee);
      return held.length > 0 ? this.evaluation.resultOf(held, given, from) : UNKNOWN;
    }
    if (!type && this.hierarchy.actsAsClass(entity)) return [{ is: 'instance', type: entity, bindings }];
    const inferred = new Map([...this.inferred(entity, given), ...bindings]);
    const result = substitute(this.evaluation.valueOf(entity.file, type), inferred);
    const mayWrap = result.every((value) => value.is === 'unknown' || isFunction(value));
    return (mayWrap && wrappedFunction(given[0]?.filter(({ is }) => is === 'named') ?? [])) || result;
  }

  /** `cls()` and `Self { … }` make an object of whichever type they were reached through. */
  private constructed(type: Named): Values {
    const self = type.bindings.get(SELF);
    const isOwnType = self?.every((one) => one.is === 'instance' && one.type === type.entity);
    return self && isOwnType ? self : this.evaluation.instanceOf([type]);
  }

  /** What a call's arguments show to stand for a function's type parameters. */
  private inferred(callee: Entity, given: readonly Values[]): Map<string, Values> {
    const bindings = new Map<string, Values>();
    const match = (declared: Value, actual: Values): void => {
      const isKnown = actual.length > 0 && actual.every(({ is }) => is !== 'unknown');
      if (declared.is === 'generic' && isKnown) bindings.set(declared.name, actual);
      for (const inner of this.innerOf(declared))
        match(
          inner,
          each(actual, (value) => this.innerOf(value)),
        );
    };
    const { parameters = [] } = this.entities.factsOf(callee);
    given.forEach((actual, i) => {
      const type = parameters[i]?.type;
      for (const declared of type ? this.evaluation.evaluate(callee.file, type) : []) match(declared, actual);
    });
    return bindings;
  }

  /** The last type argument. A type that is passed for `Class<T>`, `type[T]` or `new () => T` has its objects there. */
  private innerOf(value: Value): Values {
    if (value.is === 'named') return isType(value.entity.kind) ? this.evaluation.instanceOf([value]) : [];
    if (value.is === 'instance') return value.role ? [] : ([...value.bindings.values()].at(-1) ?? []);
    return (value.is === 'library' && value.holds.at(-1)) || [];
  }

  /** An object is called through `__call__`, and an interface through its first method that has no body. */
  private asFunction(object: Instance): Values {
    const { type, bindings } = object;
    const own = this.members.declaredOn(object, '__call__', { kind: 'call' });
    const methods = type.kind === 'interface' ? this.entities.children(type) : [];
    const entity = methods.find(({ kind, signature, endLine }) => kind === 'method' && signature.endLine === endLine);
    return own ?? (entity ? [{ is: 'named', entity, bindings }] : UNKNOWN);
  }
}
