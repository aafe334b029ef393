import type { IndexedFile } from '@germane/code-index';
import { isType } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import type { Entities } from './entities.js';
import type { Hierarchy } from './hierarchy.js';
import { indexed, iterated, partOf, pointee } from './library.js';
import type { Members } from './members.js';
import { type Evaluation, each, type Instance, substitute, UNKNOWN, type Value, type Values } from './values.js';

/** The methods by which a type of the workspace can be looped over. */
const ITERATORS = ['__iter__', 'iterator', 'GetEnumerator', 'getIterator'];
/** Those by which it can be indexed. */
const INDEXERS = ['__getitem__', 'operator[]', 'this', 'offsetGet'];

/** Works out what a collection or a tuple holds, whether it is a library's or the workspace's own. */
export class Elements {
  constructor(
    private readonly entities: Entities,
    private readonly hierarchy: Hierarchy,
    private readonly members: Members,
    private readonly evaluation: Evaluation,
  ) {}

  indexed(value: Value, from: IndexedFile): Values {
    if (value.is === 'library') return indexed(value);
    // Terraform can make several copies of a module.
    if (value.is === 'module' && recordOf(from.language).namesAreAddresses) return [value];
    // Python's `Stack[int]` is still the class.
    if (value.is === 'named') return isType(value.entity.kind) ? [value] : UNKNOWN;
    if (value.is !== 'instance') return UNKNOWN;
    const signature = value.type.kind === 'interface' ? this.entities.factsOf(value.type).type : undefined;
    if (signature) return substitute(this.evaluation.evaluate(value.type.file, signature), value.bindings);
    const own = INDEXERS.map((name) => this.call(value, name, from)).find(Boolean);
    // A pointer or an array has the type of its elements in C.
    if (own || recordOf(from.language).hasHeaders) return own ?? [value];
    return each(this.containerOf(value), (one) => this.indexed(one, from));
  }

  /** A type with its own `->` may be the pointer, or may be pointed at. */
  pointee(value: Value, from: IndexedFile): Values {
    if (value.is === 'library') return pointee(value);
    return [value, ...((value.is === 'instance' && this.call(value, 'operator->', from)) || [])];
  }

  iterated(value: Value, from: IndexedFile): Values {
    if (value.is === 'library') return iterated(value);
    if (value.is !== 'instance') return UNKNOWN;
    for (const name of ITERATORS) {
      const iterator = this.call(value, name, from);
      if (iterator) return each(iterator, (one) => (one.is === 'library' ? iterated(one) : UNKNOWN));
    }
    const next = this.call(value, 'next', from);
    return each(next ?? this.containerOf(value), (one) => (one.is === 'library' ? iterated(one) : [one]));
  }

  /** The unnamed fields of a struct or a variant count as its parts. */
  part(value: Value, position: number, from: IndexedFile): Values {
    if (value.is === 'library') return partOf(value, position);
    if (value.is === 'module') return this.indexed(value, from);
    if (value.is !== 'instance') return UNKNOWN;
    const { type, bindings } = value;
    const field = this.entities.factsOf(type).parameters?.[position]?.type;
    return field ? substitute(this.evaluation.evaluate(type.file, field), bindings) : this.indexed(value, from);
  }

  private call(object: Instance, name: string, from: IndexedFile): Values | undefined {
    const method = this.members.declaredOn(object, name, { kind: 'call' });
    return method && this.evaluation.resultOf(method, [], from);
  }

  /** The library's collection that a type extends. */
  private containerOf({ type, bindings }: Instance): Values {
    const container = this.hierarchy.ancestorsOf(type).find((one) => one.is === 'library' && one.holds.length > 0);
    return container ? substitute([container], bindings) : UNKNOWN;
  }
}
