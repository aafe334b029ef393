import type { IndexedFile } from '@germane/code-index';
import type { Reference } from '@germane/core';
import type { Expression } from '@germane/core/internal';
import { recordOf } from '@germane/syntax/internal';
import type { Entities, Entity } from './entities.js';
import type { Evaluator } from './evaluator.js';
import { accepts } from './signatures.js';
import { AS_TYPE, entitiesIn, named, UNKNOWN, type Value, type Values } from './values.js';

type Call = Pick<Reference, 'kind' | 'arguments'>;

/** Says which type a call constructs, and which of its constructors runs. */
export class Constructors {
  constructor(
    private readonly entities: Entities,
    private readonly evaluator: Evaluator,
  ) {}

  of(type: Entity, call: Call, from: IndexedFile): Entity[] {
    const { hierarchy, members } = this.evaluator;
    const { grammar, lines } = recordOf(type.file.language);
    const [self] = hierarchy.typeOf(type);
    if (self?.is !== 'instance') return [];
    const all = [...new Set([(grammar ?? lines)?.constructorName ?? type.name, 'constructor'])]
      .flatMap((name) => entitiesIn(members.declaredOn(self, name, call) ?? []))
      .filter(({ kind }) => kind === 'constructor');
    // Where constructors can be overloaded, they are not inherited.
    const own = grammar?.overloadsByType ? all.filter((one) => hierarchy.ownerTypeOf(one) === self.type) : all;
    const copied = this.soleArgumentOf(call, from);
    const isOwnType = (one: Value): boolean =>
      one.is === 'instance' && (one.type === type || hierarchy.extends(one.type, type));
    if (copied.length > 0 && copied.every(isOwnType))
      return own.filter((one) => this.entities.factsOf(one).parameters?.[0]?.type?.of?.name === type.name);
    // A call that fits no constructor still means them, unless one in the class's header or an implicit copy takes it.
    const facts = this.entities.factsOf(type);
    const isTaken = facts.parameters ? accepts(facts, call.arguments) : copied.some(({ is }) => is === 'unknown');
    return isTaken ? own.filter((one) => accepts(this.entities.factsOf(one), call.arguments)) : own;
  }

  /** For a `construction`, the type, and any alias of it that the code names. */
  typesBuiltBy(file: IndexedFile, name: string, { of: object }: Expression): Values {
    const written = entitiesIn(this.evaluator.evaluate(file, object?.of, AS_TYPE));
    const aliases = written.filter((one) => one.kind === 'type' && one.name === name);
    return [...named(aliases), ...this.evaluator.evaluate(file, object).map(typeOfObject)];
  }

  /** The type that `super(…)`, `this(…)` or `cls(…)` constructs. */
  ownType(file: IndexedFile, { kind, number }: Expression): Values {
    const self = this.evaluator.names.self(file, number);
    const types =
      self?.is === 'instance' && kind === 'super' ? this.evaluator.hierarchy.ancestorsOf(self.type) : [self];
    const type = types.find((one) => kind !== 'super' || one?.is !== 'instance' || one.type.kind !== 'interface');
    return type ? [typeOfObject(type)] : UNKNOWN;
  }

  /** In C++, which copies an object without a constructor for it. */
  private soleArgumentOf({ arguments: given }: Call, from: IndexedFile): Values {
    const mayCopy = recordOf(from.language).hasHeaders && given?.positional === 1;
    return mayCopy ? this.evaluator.valueOf(from, given.values[0]) : [];
  }
}

function typeOfObject(object: Value): Value {
  return object.is === 'instance' ? { is: 'named', entity: object.type, bindings: object.bindings } : object;
}
