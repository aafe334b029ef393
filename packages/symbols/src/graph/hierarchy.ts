import type { IndexedFile } from '@germane/code-index';
import { hasLine, isCallable, isType, memoize, qualifiedName, uniqueBy } from '@germane/core';
import { expression } from '@germane/core/internal';
import { recordOf } from '@germane/syntax/internal';
import type { Entities, Entity } from './entities.js';
import type { Memo } from './memo.js';
import {
  AS_TYPE,
  type Evaluation,
  type Instance,
  type Named,
  named,
  substitute,
  type Value,
  type Values,
} from './values.js';

/** Which type a member belongs to, and which types extend which. */
export class Hierarchy {
  private readonly owners: (member: Entity, compute: () => Values) => Values;
  private readonly lineages: (type: Entity, compute: () => Values) => Values;

  constructor(
    private readonly entities: Entities,
    private readonly evaluation: Evaluation,
    memo: Memo,
  ) {
    this.owners = memo.table<Entity, Values>([]);
    this.lineages = memo.table<Entity, Values>([]);
  }

  /** An instance of the type that a member is written in or for. It is a library's for `impl Trait for String`. */
  ownerOf(member: Entity): Value | undefined {
    return this.owners(member, () => {
      const parent = this.entities.parentOf(member);
      if (parent) return isCallable(parent.kind) && member.local ? [] : this.typeOf(parent);
      return member.container === undefined ? [] : this.instanceNamed(member, member.container);
    })[0];
  }

  ownerTypeOf(member: Entity): Entity | undefined {
    const owner = this.ownerOf(member);
    return owner?.is === 'instance' ? owner.type : undefined;
  }

  /** An instance of a type as its own code sees it, or of the type that an extension extends. */
  typeOf(definition: Entity): Values {
    const { type, typeParameters = [] } = this.entities.factsOf(definition);
    if (definition.kind === 'extension')
      return type ? this.evaluation.evaluate(definition.file, type) : this.instanceNamed(definition, definition.name);
    const bindings = new Map(typeParameters.map((name) => [name, [{ is: 'generic', name, bound: [] }] as Values]));
    return [{ is: 'instance', type: this.partsOf(definition)[0] ?? definition, bindings }];
  }

  /** All that a type extends, in the order in which members are looked for, in terms of its own type parameters. */
  ancestorsOf(type: Entity): Values {
    return this.lineages(type, () => {
      const all = this.supertypesOf(type).flatMap((parent) =>
        parent.is === 'instance' ? [parent, ...substitute(this.ancestorsOf(parent.type), parent.bindings)] : [parent],
      );
      // A base that several parents share comes after all of them.
      const isSame = (a: Value, b: Instance): boolean => a.is === 'instance' && a.type === b.type;
      return all.filter(
        (one, i) =>
          one.is !== 'instance' || (one.type !== type && all.findLastIndex((other) => isSame(other, one)) === i),
      );
    });
  }

  /** JavaScript's `function Van() {}` is a class once it has fields, methods on its prototype, or a parent. */
  actsAsClass(entity: Entity): boolean {
    if (entity.kind !== 'function') return false;
    const isMember = ({ local, kind, startLine }: Entity): boolean =>
      !local && (kind === 'field' || (kind === 'method' && !hasLine(entity, startLine)));
    return this.entities.factsOf(entity).supertypes !== undefined || this.entities.children(entity).some(isMember);
  }

  extends(type: Entity, ancestor: Entity): boolean {
    return this.ancestorsOf(type).some((one) => one.is === 'instance' && one.type === ancestor);
  }

  /** The members of a name that a type itself defines, wherever they are written. */
  ownMembers(type: Entity, name: string): Entity[] {
    const parts = this.partsOf(type);
    // A Ruby module may be opened in hundreds of files.
    const files = parts.length > 1 && new Set(this.entities.filesDefining(name, type.file));
    const inside = parts.flatMap((part) => (!files || files.has(part.file) ? this.entities.children(part, name) : []));
    if (!recordOf(type.file.language).membersStandApart) return inside;
    const mentionsType = (file: IndexedFile): boolean => this.entities.mentions(file, type.name);
    const apart = this.entities
      .everywhere(name, type.file, mentionsType)
      .filter((member) => member.container?.endsWith(type.name) && !member.local && !inside.includes(member))
      .filter((member) => this.ownerTypeOf(member) === type);
    return inside.concat(apart);
  }

  /** The definitions that make up one type, as C#'s partial classes do. The first stands for all. */
  partsOf(type: Entity): readonly Entity[] {
    return !recordOf(type.file.language).typesReopen || type.local ? [type] : this.reopenings(type);
  }

  /** Keeps one value for all the parts of a type. */
  withPartsJoined(values: Values): Values {
    const isPart = (one: Value): one is Named =>
      one.is === 'named' && !isCallable(one.entity.kind) && this.partsOf(one.entity).length > 1;
    return values.length > 1 ? uniqueBy(values, (one) => (isPart(one) ? this.partsOf(one.entity)[0] : one)) : values;
  }

  private readonly reopenings = memoize((type: Entity): readonly Entity[] => {
    const isPart = (other: Entity): boolean =>
      other.kind === type.kind &&
      other.file.package === type.file.package &&
      qualifiedName(other) === qualifiedName(type) &&
      this.entities.factsOf(other).typeParameters?.length === this.entities.factsOf(type).typeParameters?.length;
    return this.entities.everywhere(type.name, type.file).filter(isPart);
  });

  private supertypesOf(type: Entity): Values {
    const { entities, evaluation } = this;
    const parent = entities.parentOf(type);
    // A variant has what its enum has, and a named type what the type that it is defined as has.
    if (!isType(type.kind) && parent?.kind === 'enum') return this.typeOf(parent);
    const underlying = type.kind === 'type' ? entities.factsOf(type).type : undefined;
    const extensions = this.extensionsOf(type);
    const declared = [...this.partsOf(type), ...extensions].flatMap((part) =>
      (entities.factsOf(part).supertypes ?? []).flatMap((node) => evaluation.evaluate(part.file, node)),
    );
    // Rust's `impl Deref` lends a type the members of its `Target`.
    const targets = extensions.flatMap((extension) =>
      extension.supertypes?.includes('Deref') ? entities.children(extension, 'Target') : [],
    );
    return [
      ...declared,
      ...evaluation.instanceOf(named(targets)),
      ...(underlying ? evaluation.evaluate(type.file, underlying) : []),
    ];
  }

  /** Those that give it a supertype, as `impl Trait for Type` does. */
  private extensionsOf(type: Entity): Entity[] {
    if (!recordOf(type.file.language).membersStandApart) return [];
    return this.entities
      .everywhere(type.name, type.file)
      .filter(({ kind, supertypes }) => kind === 'extension' && supertypes)
      .filter((extension) => this.typeOf(extension).some((value) => value.is === 'instance' && value.type === type));
  }

  /** The type that a dotted name means at the top of a definition's file. */
  private instanceNamed({ file }: Entity, path: string): Values {
    const [head = '', ...rest] = path.split('.');
    const type = rest.reduce((of, name) => expression('member', { of, name }), expression('name', { name: head }));
    return this.evaluation.evaluate(file, expression('instance', { of: type }), AS_TYPE);
  }
}
