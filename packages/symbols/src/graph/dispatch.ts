import type { IndexView } from '@germane/code-index';
import { isCallable, memoize } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import type { Entities, Entity } from './entities.js';
import type { Hierarchy } from './hierarchy.js';
import type { Members } from './members.js';
import { AS_VALUE, entitiesIn } from './values.js';

/** Says which methods a call through an interface or a base class may reach. */
export class Dispatch {
  constructor(
    private readonly view: IndexView,
    private readonly entities: Entities,
    private readonly hierarchy: Hierarchy,
    private readonly members: Members,
  ) {}

  /** Whether an object that is declared as `receiver` could have `member` as its version of that name. */
  reaches(receiver: Entity, member: Entity): boolean {
    const owner = this.hierarchy.ownerTypeOf(member);
    if (!owner || owner === receiver || member.kind === 'constructor') return false;
    if (this.implements(owner, receiver)) return true;
    // An object of a subtype gets the member by plain inheritance, or has overridden it.
    return (
      !this.hierarchy.extends(receiver, owner) && this.heirsOf(member).some((heir) => this.implements(heir, receiver))
    );
  }

  /** The members of a name that the subtypes of a type define. */
  versionsOf(type: Entity, name: string): Entity[] {
    return this.membersNamed(type)(name);
  }

  /** Go has no inheritance: a type stands in only for an interface, and does so by having its methods. */
  implements(type: Entity, parent: Entity): boolean {
    const { isStructural } = recordOf(parent.file.language);
    if (isStructural) return parent.kind === 'interface' && this.hasMethodsOf(parent)(type);
    return (
      this.hierarchy.extends(type, parent) ||
      (parent.supertypes?.includes('Protocol') === true && this.hasMethodsOf(parent)(type))
    );
  }

  /** The types that take a method straight from a trait, a module or a base class, and may implement another with it. */
  private readonly heirsOf = memoize((member: Entity): Entity[] => {
    const owner = this.hierarchy.ownerTypeOf(member);
    if (!owner || owner.kind === 'interface' || !recordOf(owner.file.language).hasMixins) return [];
    const inherits = (type: Entity): boolean =>
      entitiesIn(
        this.members.declaredOn({ is: 'instance', type, bindings: new Map() }, member.name, AS_VALUE) ?? [],
      ).includes(member);
    return this.view
      .filesUsing(owner.name)
      .flatMap((file) => this.entities.all(file))
      .filter((type) => type.supertypes?.includes(owner.name) && inherits(type));
  });

  private readonly membersNamed = memoize((type: Entity) =>
    memoize((name: string) => this.entities.everywhere(name, type.file).filter((member) => this.reaches(type, member))),
  );

  private readonly hasMethodsOf = memoize((parent: Entity) => {
    const declaring = [
      parent,
      ...this.hierarchy.ancestorsOf(parent).flatMap((one) => (one.is === 'instance' ? one.type : [])),
    ];
    const required = declaring.flatMap((type) => this.entities.children(type)).filter(({ kind }) => isCallable(kind));
    return memoize((type: Entity) => required.every((method) => this.hasMethod(type, method)));
  });

  /** A type that embeds one of a library's may have any method from it. */
  private hasMethod(type: Entity, method: Entity): boolean {
    const countOf = (one: Entity): number | undefined => this.entities.factsOf(one).parameters?.length;
    const found = this.members.declaredOn({ is: 'instance', type, bindings: new Map() }, method.name, AS_VALUE);
    if (found) return found.some((one) => one.is === 'named' && countOf(one.entity) === countOf(method));
    return type.kind === 'struct' && this.hierarchy.ancestorsOf(type).some(({ is }) => is === 'library');
  }
}
