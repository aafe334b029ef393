import type { IndexedFile, IndexView } from '@germane/code-index';
import { isCallable, isType, memoize } from '@germane/core';
import type { Expression } from '@germane/core/internal';
import { recordOf } from '@germane/syntax/internal';
import type { ImportGraph } from '../import-graph.js';
import { Calls } from './calls.js';
import { Elements } from './elements.js';
import type { Entities, Entity } from './entities.js';
import { Extensions } from './extensions.js';
import { Headers } from './headers.js';
import { Hierarchy } from './hierarchy.js';
import { ImplicitReceivers } from './implicit-receivers.js';
import { libraryField, libraryInstance, unwrapped } from './library.js';
import { givesItsReceiver } from './library-names.js';
import { Members } from './members.js';
import { Memo } from './memo.js';
import { Modules } from './modules.js';
import { Names } from './names.js';
import { Overloads } from './overloads.js';
import { Packages, packageNamed } from './packages.js';
import {
  AS_TYPE,
  AS_VALUE,
  type Evaluation,
  each,
  type LibraryRules,
  type Named,
  NO_BINDINGS,
  named,
  SELF,
  substitute,
  UNKNOWN,
  type Usage,
  type Value,
  type Values,
} from './values.js';

/** Works out what expressions may be. It is the same for every language, and reads only the facts of their parses. */
export class Evaluator implements Evaluation {
  readonly hierarchy: Hierarchy;
  readonly overloads: Overloads;
  readonly members: Members;
  readonly names: Names;
  private readonly modules: Modules;
  readonly headers: Headers;
  readonly receivers: ImplicitReceivers;
  private readonly calls: Calls;
  private readonly elements: Elements;
  private readonly memo = new Memo();
  private readonly expressions = this.memo.table<Expression, Values>(UNKNOWN);
  private readonly variables = this.memo.table<Entity, Values>(UNKNOWN);

  constructor(
    view: IndexView,
    imports: ImportGraph,
    private readonly entities: Entities,
  ) {
    const modules = new Modules(view, imports, entities, new Packages(view, entities), this, this.memo);
    this.modules = modules;
    this.hierarchy = new Hierarchy(entities, this, this.memo);
    this.overloads = new Overloads(entities, this.hierarchy, this);
    this.headers = new Headers(imports, entities, this.hierarchy, this.overloads);
    const extensions = new Extensions(imports, entities, this.hierarchy, modules, this);
    this.members = new Members(entities, this.hierarchy, this.overloads, modules, extensions, this.headers, this);
    this.names = new Names(view, entities, this.hierarchy, this.overloads, this.members, modules, this.headers);
    this.receivers = new ImplicitReceivers(entities, this.names, this);
    this.calls = new Calls(entities, this.hierarchy, this.members, this);
    this.elements = new Elements(entities, this.hierarchy, this.members, this);
  }

  evaluate(file: IndexedFile, node: Expression | undefined, usage: Usage = AS_VALUE): Values {
    if (!node || node.kind === 'unknown') return UNKNOWN;
    const isName = node.kind === 'name' || node.kind === 'member' || node.kind === 'applied';
    if (isName && usage !== AS_VALUE) return this.compute(file, node, usage);
    return this.expressions(node, () => this.compute(file, node, AS_VALUE));
  }

  valueOf(file: IndexedFile, node: Expression | undefined): Values {
    return this.read(this.evaluate(file, node), file);
  }

  read(values: Values, from: IndexedFile): Values {
    return each(this.hierarchy.withPartsJoined(values), (value) => {
      if (value.is === 'library') return libraryField(value, this.libraryRules(from));
      return value.is === 'named' ? this.heldBy(value) : [value];
    });
  }

  memberOf(values: Values, name: string, usage: Usage, from?: IndexedFile): Values {
    const distinct = this.hierarchy.withPartsJoined(values);
    return this.memo.nested(UNKNOWN, () => each(distinct, (value) => this.members.of(value, name, usage, from)));
  }

  resultOf(callees: Values, given: readonly Values[], from: IndexedFile): Values {
    // The body of an overloaded function says less than its signatures do.
    const signatures = callees.filter((callee) => callee.is === 'named' && callee.entity.declaration);
    const chosen = this.overloads.closest(signatures.length > 0 ? signatures : callees, given);
    return this.memo.nested(UNKNOWN, () => each(chosen, (callee) => this.calls.resultOf(callee, given, from)));
  }

  instanceOf(types: Values): Values {
    return this.memo.nested(UNKNOWN, () => each(types, (type) => this.instanceOfType(type)));
  }

  readonly libraryRules = memoize((from: IndexedFile): LibraryRules => {
    const { optionalType, grammar } = recordOf(from.language);
    return {
      optionalType,
      transparentTypes: grammar?.transparentTypes,
      capitalsConstruct: !grammar?.namesFollowTypes,
      hasTrailingBlocks: grammar?.hasTrailingBlocks,
      instanceOf: (types) => this.instanceOf(types),
      iterated: (value) => this.elements.iterated(value, from),
    };
  });

  private compute(file: IndexedFile, node: Expression, usage: Usage): Values {
    const { name, number, of, items } = node;
    switch (node.kind) {
      case 'name':
        return this.receivers.lookUp(file, name, number, usage, of);
      case 'blockSelf':
        return this.receivers.selfOfBlock(file, node);
      case 'scope':
        return this.evaluate(file, of, AS_TYPE);
      case 'root':
        return [packageNamed('', file)];
      case 'defined':
        return named(this.entities.named(file, name).filter(({ nameLine }) => nameLine === number));
      case 'self':
      case 'selfType':
      case 'super':
        return this.ownObject(file, node);
      case 'member':
        return this.memberOf(
          usage.kind === 'type' ? this.evaluate(file, of, usage) : this.valueOf(file, of),
          name,
          usage,
          file,
        );
      case 'call':
        return this.call(file, node);
      case 'applied': {
        const types = items.map((item) => this.evaluate(file, item));
        return this.withArity(this.evaluate(file, of, usage), types.length).map((value) =>
          this.calls.applied(value, types),
        );
      }
      case 'instance':
        return this.instanceOf(this.withArity(this.evaluate(file, of, AS_TYPE), of?.items.length ?? 0));
      case 'generic':
        return [{ is: 'generic', name, bound: of ? this.evaluate(file, of) : [] }];
      case 'builtIn':
        if (of)
          return [
            {
              is: 'library',
              name,
              holds: items.map((item) => this.valueOf(file, item)),
              self: this.evaluate(file, of),
            },
          ];
        return libraryInstance({ name, holds: items.map((item) => this.valueOf(file, item)) });
      case 'record':
        return [{ is: 'record', file, fields: items, bindings: NO_BINDINGS }];
      case 'indexed':
        return each(this.valueOf(file, of), (value) => this.elements.indexed(value, file));
      case 'iterated':
        return each(this.valueOf(file, of), (value) => this.elements.iterated(value, file));
      case 'part':
        return each(this.valueOf(file, of), (value) => this.elements.part(value, number, file));
      case 'unwrapped':
        return each(this.valueOf(file, of), unwrapped);
      case 'pointee':
        return each(this.valueOf(file, of), (value) => this.elements.pointee(value, file));
      case 'payload':
        return this.payload(file, node);
      case 'parameter':
        return this.calls.parameterOf(this.evaluate(file, of, { kind: 'call' }), number, file);
      case 'imported':
        return this.modules.moduleOf(file, { module: name, names: [], startLine: number, endLine: number });
      case 'either':
        return each(items, (item) => this.evaluate(file, item));
      default:
        return UNKNOWN;
    }
  }

  /** C# tells `Task` from `Task<T>`. */
  private withArity(values: Values, count: number): Values {
    const fits = (one: Value): boolean =>
      one.is === 'named' && (this.entities.factsOf(one.entity).typeParameters?.length ?? 0) === count;
    return values.length > 1 && values.some(fits) ? values.filter(fits) : values;
  }

  /** What a variable or a property holds. Any other definition stays as it is. */
  private heldBy(value: Named): Values {
    const { entity, bindings } = value;
    const { kind, file } = entity;
    if (kind === 'variable' || kind === 'constant' || kind === 'field')
      return substitute(
        this.variables(entity, () => this.valueOfVariable(entity)),
        bindings,
      );
    const { type, isProperty } = this.entities.factsOf(entity);
    const isCalled = isCallable(kind) && (isProperty || recordOf(file.language).callsNeedNoParentheses);
    return isCalled
      ? substitute(
          this.variables(entity, () => this.valueOf(file, type)),
          bindings,
        )
      : [value];
  }

  /** An enum's member is an object of its own, and so is a table whose functions are defined in it or added later. */
  private valueOfVariable(entity: Entity): Values {
    const itself: Value = { is: 'instance', type: entity, bindings: NO_BINDINGS };
    if (entity.kind === 'constant' && this.entities.parentOf(entity)?.kind === 'enum') return [itself];
    const values = this.valueOf(entity.file, this.entities.factsOf(entity).type);
    const isUntyped = entity.kind !== 'field' && values.every(({ is }) => is !== 'instance' && is !== 'named');
    return isUntyped && this.entities.children(entity).length > 0 ? [itself, ...values] : values;
  }

  private instanceOfType(type: Value): Values {
    if (type.is === 'library') return libraryInstance(type);
    if (type.is === 'module') return this.instanceOf(this.memberOf([type], 'default', AS_TYPE));
    if (type.is !== 'named') return type.is === 'instance' && type.role !== 'self' ? UNKNOWN : [type];
    const { entity, bindings } = type;
    if (this.isAlias(entity))
      return substitute(this.evaluate(entity.file, this.entities.factsOf(entity).type), bindings);
    if (isType(entity.kind) || entity.kind === 'module' || this.hierarchy.actsAsClass(entity))
      return [{ is: 'instance', type: this.hierarchy.partsOf(entity)[0] ?? entity, bindings }];
    const held = isCallable(entity.kind) ? [] : this.heldBy(type);
    const types = held.filter((one) => one.is === 'named' && isType(one.entity.kind));
    return types.length > 0 ? this.instanceOf(types) : UNKNOWN;
  }

  /** Go's named types, and TypeScript's that spell out members, are types of their own. */
  private isAlias(type: Entity): boolean {
    return (
      type.kind === 'type' && !recordOf(type.file.language).isStructural && this.entities.children(type).length === 0
    );
  }

  private ownObject(file: IndexedFile, { kind, number }: Expression): Values {
    const self = this.names.self(file, number);
    if (self?.is !== 'instance') return self && kind === 'self' ? [self] : UNKNOWN;
    if (kind === 'selfType') return [{ is: 'named', entity: self.type, bindings: new Map([[SELF, [self]]]) }];
    return [kind === 'super' ? { ...self, role: 'super' } : self];
  }

  private call(file: IndexedFile, { of, name, items, number: positional }: Expression): Values {
    const keywords = name ? name.split(' ') : [];
    const count = positional < 0 ? undefined : { positional, keywords, isOpen: false };
    const callees = this.evaluate(file, of, { kind: 'call', arguments: count });
    if (of?.kind === 'member' && givesItsReceiver(of.name) && callees.every(({ is }) => is !== 'named')) {
      const receivers = this.valueOf(file, of.of);
      if (receivers.every(({ is }) => is !== 'library')) return receivers;
    }
    const given = items.map((item) => this.valueOf(file, item));
    return this.resultOf(callees, given, file);
  }

  /** `Some(a)` unwraps, and a pattern of the workspace's own variant takes one of its fields. */
  private payload(file: IndexedFile, { of, number, items: [variant] }: Expression): Values {
    if (variant?.name === 'Some' || variant?.name === 'Ok') return each(this.valueOf(file, of), unwrapped);
    return each(this.evaluate(file, variant), (one) =>
      one.is === 'named'
        ? this.elements.part({ is: 'instance', type: one.entity, bindings: NO_BINDINGS }, number, file)
        : UNKNOWN,
    );
  }
}
