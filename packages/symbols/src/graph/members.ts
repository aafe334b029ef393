import type { IndexedFile } from '@germane/code-index';
import { isCallable } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import type { Entities, Entity } from './entities.js';
import type { Extensions } from './extensions.js';
import type { Headers } from './headers.js';
import type { Hierarchy } from './hierarchy.js';
import { isContainer, isCoreClass, isMarker, whatItGives } from './library-names.js';
import type { Modules } from './modules.js';
import type { Overloads } from './overloads.js';
import { accepts } from './signatures.js';
import {
  type Evaluation,
  each,
  entitiesIn,
  type Instance,
  type Library,
  type Named,
  named,
  type RecordValue,
  SELF,
  substitute,
  UNKNOWN,
  type Usage,
  type Value,
  type Values,
} from './values.js';

/** What every object extends, in a language that declares all members. */
const OBJECT: Library = { is: 'library', name: 'Object', holds: [] };

/** Finds what a name means after a dot. */
export class Members {
  constructor(
    private readonly entities: Entities,
    private readonly hierarchy: Hierarchy,
    private readonly overloads: Overloads,
    private readonly modules: Modules,
    private readonly extensions: Extensions,
    private readonly headers: Headers,
    private readonly evaluation: Evaluation,
  ) {}

  /** `from` is the file that names the member, whose language says if the workspace can extend a library's types. */
  of(value: Value, name: string, usage: Usage, from?: IndexedFile): Values {
    const own = this.ownOf(value, name, usage, from);
    // An extension function counts only where no member takes the call.
    const isTaken =
      value.is === 'module' || entitiesIn(own).some((one) => accepts(this.entities.factsOf(one), usage.arguments));
    return (from && !isTaken && this.extensions.of(value, name, usage, from)) || own;
  }

  private ownOf(value: Value, name: string, usage: Usage, from?: IndexedFile): Values {
    switch (value.is) {
      case 'instance':
        if (name === 'class' && recordOf(value.type.file.language).keepsStaticsApart) return named([value.type]);
        return (
          this.declaredOn(value, name, { ...usage, isOnType: false }) ??
          this.getterOf(value, name, usage, from) ??
          this.fromOutside(value, name, usage)
        );
      case 'named':
        return this.ofDefinition(value, name, usage);
      case 'module':
        return this.modules.memberOf(value, name, usage) ?? UNKNOWN;
      case 'library':
        return this.ofLibrary(value, name, usage, from);
      case 'record':
        return substitute(this.ofRecord(value, name, usage), value.bindings);
      case 'generic':
        return this.ofBounds(value.bound, name, usage);
      default:
        return UNKNOWN;
    }
  }

  /** Its own, or the nearest that it inherits from the workspace. Undefined if no type of the workspace gives it one. */
  declaredOn(instance: Instance, name: string, usage: Usage): Values | undefined {
    const self: Values = [instance.role === 'super' ? { ...instance, role: 'self' } : instance];
    const lineage = this.lineageOf(instance);
    const found: Named[] = [];
    let unfitting: Named[] | undefined;
    for (const owner of lineage) {
      if (owner.is !== 'instance') continue;
      const own = this.hierarchy.ownMembers(owner.type, name).filter((one) => this.isOnSide(one, owner.type, usage));
      const undeclared = own.length === 0 ? this.undeclared(owner.type, name) : undefined;
      if (own.length === 0 && !undeclared) continue;
      const bindings = new Map([...owner.bindings, [SELF, self]]);
      if (undeclared) return substitute(undeclared, bindings);
      const fitting = this.overloads.fitting(own, usage);
      const isOverriddenBy =
        (one: Entity) =>
        ({ entity }: Named): boolean =>
          this.overloads.hides(entity, one);
      for (const inherited of fitting.filter((one) => !found.some(isOverriddenBy(one)))) {
        // An override that lacks the default values of what it overrides has them all the same.
        found.push(...(unfitting?.filter(isOverriddenBy(inherited)) ?? []), ...named([inherited], bindings));
      }
      if (found.length > 0 && !mayHaveInheritedOverloads(found[0] as Named, usage)) break;
      if (own.some(({ kind }) => isCallable(kind))) unfitting ??= named(own, bindings);
    }
    if (found.length > 0) return found;
    // A call with the wrong arguments still means the method, unless a library's overload could take it.
    return usage.kind === 'call' && lineage.every(({ is }) => is === 'instance') ? unfitting : undefined;
  }

  /** What an object's member is where no type of the workspace gives it one. */
  fromOutside(instance: Instance, name: string, usage: Usage): Values {
    const { file } = instance.type;
    const outside = this.lineageOf(instance).filter(
      (one) => one.is !== 'instance' && !(one.is === 'library' && isMarker(one.name)),
    );
    const telling = outside.find((one) => one.is !== 'library' || one.holds.length > 0);
    if (telling) return this.evaluation.memberOf([telling], name, usage, file);
    const base = (outside[0] as Library | undefined) ?? (recordOf(file.language).declaresEveryMember && OBJECT);
    return base ? this.ofLibrary({ ...base, isInherited: true }, name, usage, file) : UNKNOWN;
  }

  /** The Java getter that Kotlin reads as a property. */
  private getterOf(instance: Instance, name: string, { kind }: Usage, from?: IndexedFile): Values | undefined {
    if (kind !== 'value' || !from || !recordOf(from.language).readsGetters) return undefined;
    const getter = `get${name.charAt(0).toUpperCase()}${name.slice(1)}`;
    return this.declaredOn(instance, getter, {
      kind: 'call',
      arguments: { positional: 0, keywords: [], isOpen: false },
    });
  }

  /** A module's plain methods may be lent to a type as well as to its objects. */
  private isOnSide(member: Entity, owner: Entity, { isOnType }: Usage): boolean {
    if (isOnType === undefined || !recordOf(member.file.language).keepsStaticsApart) return true;
    const isMethod = member.kind === 'method' || (member.kind === 'field' && !member.name.startsWith('@'));
    return !isMethod || owner.kind === 'module' || isOnType === (this.entities.factsOf(member).isStatic === true);
  }

  /** A member of a type or a function itself, and not of an object. */
  private ofDefinition(value: Named, name: string, usage: Usage): Values {
    const { entity, bindings } = value;
    if (name === 'prototype') return [{ is: 'instance', type: entity, bindings }];
    if (name === 'class' || name === 'self' || name === 'Companion') return [value];
    if (isCallable(entity.kind)) {
      const attached = this.entities.children(entity, name).filter(({ local }) => !local);
      return attached.length > 0 ? named(attached) : UNKNOWN;
    }
    return each(this.evaluation.instanceOf([value]), (type) => {
      if (type.is !== 'instance') return this.evaluation.memberOf([type], name, usage, entity.file);
      const found =
        this.declaredOn({ ...type, role: bindings.has(SELF) ? 'self' : undefined }, name, {
          ...usage,
          isOnType: true,
        }) ?? (entity.kind === 'module' ? this.modules.passedOnBy(entity, name) : undefined);
      // Ruby's `Cart.new` and Rust's derived `Cart::default` construct, as calling the type does elsewhere.
      return found ?? (name === 'new' || name === 'default' ? [value] : this.fromOutside(type, name, usage));
    });
  }

  private ofRecord({ file, fields }: RecordValue, name: string, usage: Usage): Values {
    const own = fields.find((field) => field.name === name)?.of;
    if (own) return this.evaluation.evaluate(file, own);
    const spread = fields.filter((field) => field.name === '...').map(({ of }) => this.evaluation.valueOf(file, of));
    const found = spread.map((values) => this.evaluation.memberOf(values, name, usage));
    return found.findLast((values) => values.some(({ is }) => is === 'named')) ?? UNKNOWN;
  }

  private ofLibrary(owner: Library, name: string, usage: Usage, from: IndexedFile | undefined): Values {
    // Java reaches the top-level functions of `Text.kt` through a class `TextKt`.
    if (owner.isName && owner.name.endsWith('Kt')) return UNKNOWN;
    const path = owner.spelling && this.modules.pathThrough(owner.spelling, name);
    if (path?.is === 'module') return [path];
    if (this.mayForward(owner, name, usage)) return UNKNOWN;
    const { extendsLibraryTypes, hasHeaders } = recordOf(from?.language ?? '');
    const own =
      from &&
      (hasHeaders
        ? this.headers.inNamespace(owner, name, usage, from)
        : extendsLibraryTypes && this.extensionOf(owner, name, usage, from));
    return own || [{ is: 'library', name, holds: [], owner, isName: owner.isName, spelling: path?.spelling }];
  }

  /** A library's `Lazy<T>` or `Guard<T>` may pass on the members of the object that it holds. */
  private mayForward({ name: type, holds }: Library, name: string, usage: Usage): boolean {
    if (holds.length === 0 || isContainer(type) || whatItGives(name)) return false;
    return holds.flat().some((held) => held.is === 'instance' && this.declaredOn(held, name, usage));
  }

  /** What the workspace adds to a library's type, as `impl Escape for str` does. It is unknown where the type is. */
  private extensionOf(type: Library, name: string, usage: Usage, from: IndexedFile): Values | undefined {
    let found: Values | undefined;
    for (const member of this.overloads.fitting(this.entities.everywhere(name, from), usage)) {
      const owner = this.hierarchy.ownerOf(member);
      if (owner?.is === 'library' && owner.name === type.name) return named([member]);
      const isForAnyType =
        owner?.is === 'generic' && (type.isInherited || owner.bound.every(({ is }) => is !== 'instance'));
      const isReopened =
        owner?.is === 'instance' && recordOf(from.language).typesReopen && isCoreClass(owner.type.name);
      // A library's type may be made to conform to a protocol, and so get what extends that.
      const isLent =
        owner?.is === 'instance' &&
        owner.type.kind === 'interface' &&
        this.entities.parentOf(member)?.kind === 'extension';
      if (isForAnyType || isReopened || isLent || (owner?.is === 'library' && !type.isName)) found = UNKNOWN;
    }
    return found;
  }

  /** Of a type parameter's bounds, the one that has the member counts. */
  private ofBounds(bounds: Values, name: string, usage: Usage): Values {
    const found = this.evaluation.memberOf(bounds, name, usage);
    const own = found.filter(({ is }) => is === 'named');
    if (own.length > 0) return own;
    return found.length > 0 ? found : UNKNOWN;
  }

  private lineageOf(instance: Instance): Values {
    const inherited = this.hierarchy.ancestorsOf(instance.type).flatMap((one) => substitute([one], instance.bindings));
    return instance.role === 'super' ? inherited : [instance, ...inherited];
  }

  /** A field that only a method assigns, or one that Go names after the type that it embeds. */
  private undeclared(type: Entity, name: string): Values | undefined {
    const { assigned, supertypes } = this.entities.factsOf(type);
    const embedded = recordOf(type.file.language).isStructural ? supertypes : undefined;
    const node =
      embedded?.find(({ of }) => (of?.kind === 'applied' ? of.of : of)?.name === name) ??
      assigned?.find((field) => field.name === name)?.of;
    return node && this.evaluation.evaluate(type.file, node);
  }
}

function mayHaveInheritedOverloads({ entity }: Named, { kind }: Usage): boolean {
  return (
    kind === 'call' && entity.kind === 'method' && recordOf(entity.file.language).grammar?.overloadsByType === true
  );
}
