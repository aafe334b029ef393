import { isCallable, isType, sumOf } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import type { Entities, Entity } from './entities.js';
import type { Hierarchy } from './hierarchy.js';
import { accepts } from './signatures.js';
import type { Evaluation, Usage, Value, Values } from './values.js';

/** The types of literals and of the languages' own scalars, in lower case, by what can be passed for what. */
const SCALARS: readonly RegExp[] = [
  /^(?:string|char|character)$/,
  /^(?:number|u?int\w*|long|short|byte|float|double|decimal|size_t)$/,
  /^bool(?:ean)?$/,
];
const FIT = { exact: 2, subtype: 1, unknown: 0, impossible: Number.NEGATIVE_INFINITY };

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
    const { keepsFieldsApart, grammar } = recordOf((all[0] as Entity).file.language);
    if (usage.kind === 'type') {
      const types = all.filter(({ kind }) => kind !== 'constructor' && kind !== 'field' && kind !== 'method');
      return preferring(types, ({ kind }) => isType(kind));
    }
    const values = preferring(all, ({ kind }) => kind !== 'interface' && kind !== 'type');
    if (usage.kind === 'value') return keepsFieldsApart ? preferring(values, ({ kind }) => !isCallable(kind)) : values;
    const callable = keepsFieldsApart ? values.filter(({ kind }) => kind !== 'field') : values;
    const accepting = callable.filter((one) => accepts(this.entities.factsOf(one), usage.arguments));
    return accepting.length > 0 || grammar?.overloadsByType ? accepting : callable;
  }

  /** Drops the functions that the types of a call's arguments rule out, or that fit them less closely than another. */
  closest(values: Values, given: readonly Values[]): Values {
    if (values.length < 2 || given.length === 0) return values;
    const fits = values.map((value) =>
      value.is === 'named' && isCallable(value.entity.kind) ? this.fitOf(value.entity, given) : undefined,
    );
    const best = Math.max(...fits.filter((fit) => fit !== undefined));
    const areAllKnown = given.every((argument) => soleKnown(argument) !== undefined);
    return values.filter(
      (_, i) => fits[i] === undefined || fits[i] === best || (!areAllKnown && fits[i] !== FIT.impossible),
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

  private fitOf(overload: Entity, given: readonly Values[]): number {
    return sumOf(given.keys(), (i) => {
      const { type, need } = this.entities.factsOf(overload).parameters?.[i] ?? {};
      const actual = soleKnown(given[i] as Values);
      const declared = type && need !== 'rest' ? soleKnown(this.evaluation.evaluate(overload.file, type)) : undefined;
      return actual && declared ? this.compare(actual, declared) : FIT.unknown;
    });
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
    const scalar = SCALARS.find((names) => names.test(wanted ?? ''));
    if (!scalar) return FIT.unknown;
    return scalar.test(given ?? '') ? FIT.subtype : FIT.impossible;
  }
}

/** The value, if there is just one and its type is known. */
function soleKnown(values: Values): Value | undefined {
  const [value] = values;
  const isKnown =
    value?.is === 'instance' || (value?.is === 'library' && value.name !== '' && !value.owner && !value.isName);
  return isKnown && values.length === 1 ? value : undefined;
}

function preferring(all: readonly Entity[], test: (one: Entity) => boolean): readonly Entity[] {
  return all.length > 1 && all.some(test) ? all.filter(test) : all;
}
