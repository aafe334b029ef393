import { isCallable, isType, sumOf } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import type { Entities, Entity } from './entities.js';
import type { Hierarchy } from './hierarchy.js';
import { scalarKindOf } from './library-names.js';
import { accepts } from './signatures.js';
import { type Evaluation, EXTENDED, type Named, type Usage, type Value, type Values } from './values.js';

/** An overload's fit is the sum over its arguments. One that needs a conversion loses to any that does not. */
const FIT = { exact: 2, subtype: 1, unknown: 0, rest: -0.1, converted: -100, impossible: Number.NEGATIVE_INFINITY };

/** Chooses among the definitions that share a name and a scope. */
export class Overloads {
  constructor(
    private readonly entities: Entities,
    private readonly hierarchy: Hierarchy,
    private readonly evaluation: Evaluation,
  ) {}

  /** Those that suit the kind of use and, for a call, the number and names of its arguments. */
  fitting(all: readonly Entity[], usage: Usage): readonly Entity[] {
    if (all.length === 0) return all;
    const { keepsFieldsApart, hasHeaders, grammar } = recordOf((all[0] as Entity).file.language);
    if (usage.kind === 'type') {
      const types = all.filter(({ kind }) => kind !== 'constructor' && kind !== 'field' && kind !== 'method');
      // In C, a struct may share its name with a variable, a function and an alias of itself.
      if (hasHeaders)
        return preferring(
          types.filter(({ kind }) => isType(kind) || kind === 'macro'),
          ({ kind }) => kind !== 'type',
        );
      return preferring(types, ({ kind }) => isType(kind));
    }
    const values = preferring(
      all,
      ({ kind }) => kind !== 'interface' && kind !== 'type' && !(hasHeaders && kind === 'struct'),
    );
    if (usage.kind === 'value') return keepsFieldsApart ? preferring(values, ({ kind }) => !isCallable(kind)) : values;
    const callable = keepsFieldsApart ? values.filter(({ kind }) => kind !== 'field') : values;
    const accepting = callable.filter(
      (one) => one.kind === 'class' || accepts(this.entities.factsOf(one), usage.arguments),
    );
    return accepting.length > 0 || grammar?.overloadsByType ? accepting : callable;
  }

  /** Drops the functions that the types of a call's arguments rule out, or that fit them less closely than another. */
  closest(values: Values, given: readonly Values[]): Values {
    if (values.length < 2 || given.length === 0) return values;
    // A class's own constructor competes with its others, though the class stays whichever of them is meant.
    const competes = ({ entity }: Named): boolean => {
      const facts = this.entities.factsOf(entity);
      return (
        isCallable(entity.kind) ||
        (facts.parameters !== undefined && accepts(facts, { positional: given.length, keywords: [], isOpen: false }))
      );
    };
    const fits = values.map((value) =>
      value.is === 'named' && competes(value) ? this.fitOf(value, given) : undefined,
    );
    const best = Math.max(...fits.filter((fit) => fit !== undefined));
    const isViable = (fit = 0): boolean => fit > FIT.converted / 2;
    const areAllKnown = given.every((argument) => soleKnown(argument) !== undefined);
    return values.filter(
      (value, i) =>
        value.is !== 'named' ||
        !isCallable(value.entity.kind) ||
        fits[i] === best ||
        (!areAllKnown && isViable(fits[i]) === isViable(best) && fits[i] !== FIT.impossible),
    );
  }

  /** Whether a method hides one of a supertype's, and does not only overload it. */
  hides(method: Entity, inherited: Entity): boolean {
    const [own = [], others = []] = [method, inherited].map((one) => this.entities.factsOf(one).parameters);
    const spelled = ({ type }: (typeof own)[number]): string | undefined =>
      (type?.of?.kind === 'applied' ? type.of.of : type?.of)?.name;
    return (
      own.length === others.length &&
      others.every((other, i) => other.type?.kind === 'generic' || spelled(other) === spelled(own[i] ?? other))
    );
  }

  private fitOf({ entity: overload, bindings }: Named, all: readonly Values[]): number {
    const { parameters, receiver, takesSelf } = this.entities.factsOf(overload);
    // C# can call an extension as a plain function, with its receiver first.
    const given = receiver && takesSelf && !bindings.has(EXTENDED) ? all.slice(1) : all;
    const least = recordOf(overload.file.language).convertsArguments ? FIT.converted : FIT.impossible;
    const hasRest = parameters?.some(({ need }) => need === 'rest');
    return (
      (hasRest ? FIT.rest : 0) +
      sumOf(given.keys(), (i) => {
        const { type, need } = parameters?.[i] ?? {};
        const actual = soleKnown(given[i] as Values);
        const declared = type && need !== 'rest' ? soleKnown(this.evaluation.evaluate(overload.file, type)) : undefined;
        return actual && declared ? Math.max(least, this.compare(actual, declared)) : FIT.unknown;
      })
    );
  }

  private compare(actual: Value, declared: Value): number {
    if (actual.is === 'instance' && declared.is === 'instance') {
      if (actual.type === declared.type) return FIT.exact;
      return this.hierarchy.extends(actual.type, declared.type) ? FIT.subtype : FIT.impossible;
    }
    const [given, wanted] = [actual, declared].map((value) => (value.is === 'library' ? value.name.toLowerCase() : ''));
    if (given === wanted) return FIT.exact;
    // A lambda can stand for one of the workspace's interfaces, and no other value of a library's can.
    if (declared.is === 'instance') return given === 'function' ? FIT.unknown : FIT.impossible;
    const kind = scalarKindOf(wanted ?? '');
    // A character can be passed for a number, and not for a string.
    if (given === 'char' && kind >= 0) return wanted === 'string' ? FIT.impossible : FIT.subtype;
    if (kind < 0) return FIT.unknown;
    return scalarKindOf(given ?? '') === kind ? FIT.subtype : FIT.impossible;
  }
}

/** The value, if there is just one and its type is known. */
function soleKnown(values: Values): Value | undefined {
  const [value] = values;
  const isKnown =
    value?.is === 'instance' || (value?.is === 'library' && value.name !== '' && !value.owner && !value.isName);
  return isKnown && values.length === 1 ? value : undefined;
}

/** Those that pass a test, unless none does. */
export function preferring(all: readonly Entity[], test: (one: Entity) => boolean): readonly Entity[] {
  return all.length > 1 && all.some(test) ? all.filter(test) : all;
}
