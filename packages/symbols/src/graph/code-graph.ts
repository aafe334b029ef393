import type { IndexedFile, IndexedSymbol, IndexView } from '@germane/code-index';
import { isCallable, isType, type Reference } from '@germane/core';
import { type Expression, expression } from '@germane/core/internal';
import { recordOf } from '@germane/syntax/internal';
import type { ImportGraph } from '../import-graph.js';
import { Constructors } from './constructors.js';
import { Dispatch } from './dispatch.js';
import { Entities, type Entity } from './entities.js';
import { Evaluator } from './evaluator.js';
import type { Headers } from './headers.js';
import type { Hierarchy } from './hierarchy.js';
import { AS_VALUE, entitiesIn, named, SELF, type Usage, type Value, type Values } from './values.js';

/** What a use of a name means. With no targets and no doubt, it means nothing that the workspace defines. */
export interface Resolution {
  readonly targets: readonly Entity[];
  /** The type of its receiver is not known, so it may mean any member of that name. */
  readonly isInDoubt: boolean;
  /** The types that its receiver is declared with. A subtype's override may run in place of the target. */
  readonly receivers: readonly Entity[];
}

/** A use with no line is taken to stand at the top of its file. */
export type NameUse = Omit<Reference, 'line'> & { readonly line?: number };

/** Resolves names by their types, on demand, for one view. */
export class CodeGraph {
  readonly entities: Entities;
  readonly hierarchy: Hierarchy;
  readonly dispatch: Dispatch;
  readonly headers: Headers;
  private readonly evaluator: Evaluator;
  private readonly constructors: Constructors;

  constructor(view: IndexView, imports: ImportGraph, removed: readonly IndexedSymbol[]) {
    this.entities = new Entities(view, removed);
    this.evaluator = new Evaluator(view, imports, this.entities);
    this.hierarchy = this.evaluator.hierarchy;
    this.constructors = new Constructors(this.entities, this.evaluator);
    this.headers = this.evaluator.headers;
    this.dispatch = new Dispatch(view, this.entities, this.hierarchy, this.evaluator.members);
  }

  resolve(file: IndexedFile, use: NameUse): Resolution {
    const values = this.meaningOf(file, use);
    const { evaluator } = this;
    const all = use.kind === 'call' ? [...values, ...named(this.calledThrough(values, use, file))] : values;
    const given = all.length > 1 ? (use.arguments?.values ?? []).map((node) => evaluator.valueOf(file, node)) : [];
    const chosen = entitiesIn(evaluator.overloads.closest(all, given));
    const definitions = chosen.flatMap((one) => (one.declaration ? this.headers.counterpartsOf(one) : []));
    const targets = [...new Set([...chosen, ...definitions])];
    const isInDoubt = targets.length === 0 && (values.length === 0 || values.some(({ is }) => is === 'unknown'));
    return { targets, isInDoubt, receivers: this.receiversOf(values, file, use) };
  }

  /** The workspace's types that a variable holds or a function returns, and those within them. */
  typesOf(entity: Entity): Entity[] {
    return [...new Set(this.evaluator.valueOf(entity.file, this.entities.factsOf(entity).type).flatMap(typesWithin))];
  }

  /** Whether naming a function runs it, as with a getter, or any method in Ruby. */
  isCalledByNaming(entity: Entity): boolean {
    const { callsNeedNoParentheses } = recordOf(entity.file.language);
    return isCallable(entity.kind) && Boolean(callsNeedNoParentheses || this.entities.factsOf(entity).isProperty);
  }

  /** A type's own member of a name, or the nearest that it inherits. */
  memberOf(type: Entity, name: string, usage: Usage = AS_VALUE): Entity[] {
    return this.hierarchy
      .typeOf(type)
      .flatMap((self) =>
        self.is === 'instance' ? entitiesIn(this.evaluator.members.declaredOn(self, name, usage) ?? []) : [],
      );
  }

  private meaningOf(file: IndexedFile, use: NameUse): Values {
    const { name, qualifier, line = 0 } = use;
    const { evaluator } = this;
    const receiver = receiverOf(use);
    if (!receiver) return evaluator.receivers.lookUp(file, name, line, use, undefined);
    if (receiver.kind === 'construction' && use.kind === 'call')
      return this.constructors.typesBuiltBy(file, name, receiver);
    if (receiver.kind === 'construction')
      return evaluator.memberOf(evaluator.valueOf(file, receiver.of), name, use, file);
    const { grammar, hasImplicitSelf } = recordOf(file.language);
    if (qualifier === undefined && receiver.kind !== 'root') {
      if (grammar?.ownNames?.has(name))
        return this.namesakeAbove(file, receiver, use) ?? this.constructors.ownType(file, receiver);
      if (hasImplicitSelf) return evaluator.receivers.lookUp(file, name, line, use, receiver);
    }
    const owners =
      use.kind === 'type' && qualifier !== undefined
        ? evaluator.evaluate(file, receiver, use)
        : evaluator.valueOf(file, receiver);
    const members = evaluator.memberOf(owners, name, use, file);
    // A key in a literal is a field only where the literal's type has one.
    const isKey = qualifier === undefined && use.kind === 'value' && !recordOf(file.language).needsReceiver;
    return isKey && owners.every(({ is }) => is === 'library')
      ? evaluator.names.lookUp(file, name, line, use)
      : members;
  }

  /** What Ruby's `super` calls. */
  private namesakeAbove(file: IndexedFile, receiver: Expression, usage: Usage): Values | undefined {
    if (receiver.kind !== 'super' || !recordOf(file.language).superCallsNamesake) return undefined;
    const method = this.entities.around(file, receiver.number);
    return method && this.evaluator.memberOf(this.evaluator.valueOf(file, receiver), method.name, usage);
  }

  /** What else runs when these are called: a type's constructor, and the function that a variable or a module stands for. */
  private calledThrough(values: Values, usage: NameUse, file: IndexedFile): Entity[] {
    const variables = values.filter((value) => value.is === 'named' && !isCallable(value.entity.kind));
    const contents = this.evaluator.read(variables, file);
    const modules = [...values, ...contents].filter(({ is }) => is === 'module');
    const defaults = this.evaluator.read(this.evaluator.memberOf(modules, 'default', AS_VALUE), file);
    const held = entitiesIn([...contents, ...defaults]).filter(({ kind }) => isCallable(kind) || isType(kind));
    return held.flatMap((entity) => [
      entity,
      ...(isType(entity.kind) ? this.constructors.of(entity, usage, file) : []),
    ]);
  }

  private receiversOf(values: Values, file: IndexedFile, use: NameUse): Entity[] {
    const receiver = use.qualifier === undefined ? undefined : receiverOf(use);
    const implicit = (value: Value): Values => (value.is === 'named' && value.bindings.get(SELF)) || [];
    // The types that take in a mixin may define, or override, a method that it calls.
    const { hasMixins, hasImplicitSelf } = recordOf(file.language);
    const isLeftOpen =
      hasMixins &&
      hasImplicitSelf &&
      !receiver &&
      values.every(
        (one) =>
          one.is !== 'named' ||
          (isCallable(one.entity.kind) &&
            !one.bindings.has(SELF) &&
            one.entity.container !== undefined &&
            !one.entity.local),
      );
    const self = isLeftOpen && this.evaluator.names.self(file, use.line ?? 0);
    const objects = receiver ? this.evaluator.valueOf(file, receiver) : self ? [self] : values.flatMap(implicit);
    return objects
      .flatMap((value) => (value.is === 'generic' ? value.bound : value.is === 'named' ? implicit(value) : [value]))
      .flatMap((value) => (value.is === 'instance' && value.role !== 'super' ? value.type : []));
  }
}

/** A use that no parse made has at most a qualifier. */
function receiverOf({ receiver, qualifier, line = 0 }: NameUse): Expression | undefined {
  if (receiver || qualifier === undefined) return receiver;
  return qualifier ? expression('name', { name: qualifier, number: line }) : expression('unknown');
}

function typesWithin(value: Value): Entity[] {
  if (value.is === 'library') return value.holds.flat().flatMap(typesWithin);
  return value.is === 'instance' ? [value.type, ...[...value.bindings.values()].flat().flatMap(typesWithin)] : [];
}
