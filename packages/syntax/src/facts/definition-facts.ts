import { groupBy, isCallable } from '@germane/core';
import { type DefinitionFacts, type Expression, type FileFacts, UNKNOWN } from '@germane/core/internal';
import { type Link, linksBySubject } from '../captures.js';
import { type Extent, holds, regionOf } from '../extents.js';
import { closest, type Frame, isTypeOrExtension, type Member } from '../outline/frames.js';
import type { ParsedText } from '../outline/parsed-text.js';
import type { Expressions } from './expressions.js';
import { field } from './nodes.js';
import { ParameterReader } from './parameters.js';
import { valueOverall } from './variables.js';

/** The facts of the given members, in their order, and the file's exports. */
export function factsOf(members: readonly Member[], file: ParsedText, expressions: Expressions): FileFacts {
  const reader = new FactReader(file, expressions);
  const exports = file.captures.links
    .filter(({ role }) => role === 'exports')
    .sort((a, b) => a.pattern - b.pattern)
    .map(({ subject, object, settings }) =>
      field(settings.as ?? file.source.textOf(subject), expressions.values.within(object)),
    );
  return { definitions: members.map((member) => reader.factsOf(member)), exports };
}

class FactReader {
  private readonly frames = new Map<Member | undefined, Frame>();
  private readonly clauses: ReadonlyMap<Member | undefined, readonly Extent[]>;
  private readonly extensions: ReadonlyMap<string, readonly Link[]>;
  private readonly children: ReadonlyMap<Member | undefined, readonly Member[]>;
  private readonly properties: ReadonlySet<number>;
  private readonly parameters: ParameterReader;
  private readonly receivers: ReadonlyMap<number, Link>;
  private readonly declared: ReadonlyMap<number, Link>;
  private readonly isStatic: (offset: number) => boolean;

  constructor(
    private readonly file: ParsedText,
    private readonly expressions: Expressions,
  ) {
    const { captures, nesting, source } = file;
    const isMixin = regionOf(captures.marks.mixin);
    const byMember = (marks: readonly Extent[]): Map<Member | undefined, Extent[]> =>
      groupBy(marks, ({ start }) => closest(nesting.frames.at(start), ({ role }) => role === 'definition')?.member);
    for (const frame of nesting.frames.all) this.frames.set(frame.member, frame);
    this.clauses = byMember(
      captures.marks.supertypes.toSorted((a, b) => Number(isMixin(b.start)) - Number(isMixin(a.start))),
    );
    this.extensions = groupBy(
      captures.links.filter(({ role }) => role === 'extended'),
      ({ subject }) => source.textOf(subject),
    );
    this.receivers = linksBySubject(captures, 'receiver');
    this.declared = linksBySubject(captures, 'declared');
    this.isStatic = regionOf(captures.marks.static);
    this.children = groupBy(nesting.members, ({ owner }) => owner);
    this.properties = new Set(captures.marks.property.map(({ start }) => start));
    this.parameters = new ParameterReader(file, expressions);
  }

  factsOf(member: Member): DefinitionFacts {
    const { kind, owner, candidate } = member;
    const { scopes } = this.expressions;
    const frame = this.frames.get(member) as Frame;
    const isType = isTypeOrExtension(kind) || kind === 'module';
    const isVariable = !isType && !isCallable(kind);
    const held = isVariable ? this.heldBy(member) : undefined;
    const type = held ?? this.expressions.resultOf(frame) ?? this.typeBefore(member);
    const receiver = this.receivers.get(candidate.name.start)?.object;
    const supertypes = isType ? this.supertypesOf(member) : this.prototypesOf(member);
    const ownTypeParameters = scopes.typeParametersOf(frame);
    const { parameters, takesSelf } = this.parameters.of(member, receiver) ?? {};
    return {
      type: type === UNKNOWN ? undefined : type,
      parameters,
      typeParameters: unlessEmpty(ownTypeParameters.length > 0 ? ownTypeParameters : genericsIn(supertypes)),
      supertypes: unlessEmpty(supertypes),
      assigned: unlessEmpty(isType ? this.undeclaredFieldsOf(member) : []),
      isProperty: this.properties.has(candidate.name.start) || undefined,
      takesSelf: takesSelf || undefined,
      isStatic: this.isStatic(candidate.name.start) || undefined,
      receiver: receiver && this.expressions.typeIn(receiver),
      namespace: owner ? undefined : this.namespaceAt(candidate.start),
    };
  }

  private heldBy({ name, owner }: Member): Expression | undefined {
    const variables = this.expressions.scopes.variablesOf(owner);
    // Ruby's `attr_reader :a` gives `@a`.
    return valueOverall(variables.get(name) ?? variables.get(`@${name}`) ?? []);
  }

  /** C declares a function's result, and what an alias stands for, as it declares a variable's type. */
  private typeBefore({ candidate }: Member): Expression | undefined {
    const type = this.declared.get(candidate.name.start)?.object;
    return type && this.expressions.typeIn(type);
  }

  private namespaceAt(offset: number): string | undefined {
    const { captures, source } = this.file;
    if (captures.marks.namespace.length === 0) return undefined;
    const names = captures.marks.namespace
      .filter((region) => holds(region, offset))
      .flatMap((region) => /^namespace\s+([\w:]+)/.exec(source.textOf(region))?.[1]?.split('::') ?? []);
    return names.join('.') || undefined;
  }

  private supertypesOf(member: Member): Expression[] {
    return (this.clauses.get(member) ?? []).flatMap((clause) => this.expressions.typeReader(clause).supertypes());
  }

  private prototypesOf({ name }: Member): Expression[] {
    return this.extensions.get(name)?.map(({ object }) => this.expressions.typeIn(object)) ?? [];
  }

  private undeclaredFieldsOf(type: Member): Expression[] {
    const declared = new Set(this.children.get(type)?.map(({ name }) => name));
    return [...this.expressions.scopes.variablesOf(type)]
      .filter(([name]) => !declared.has(name))
      .map(([name, bindings]) => field(name, valueOverall(bindings) ?? UNKNOWN));
  }
}

/** Python's `class Stack(Generic[T])` names its type parameters only among its supertypes. */
function genericsIn(supertypes: readonly Expression[]): string[] {
  const written = supertypes.flatMap(({ of }) => of?.items ?? []);
  return [...new Set(written.filter(({ kind }) => kind === 'generic').map(({ name }) => name))];
}

function unlessEmpty<T>(items: readonly T[]): readonly T[] | undefined {
  return items.length > 0 ? items : undefined;
}
