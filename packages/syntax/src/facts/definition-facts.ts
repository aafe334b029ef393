import { groupBy, isCallable } from '@germane/core';
import { type DefinitionFacts, type Expression, type FileFacts, UNKNOWN } from '@germane/core/internal';
import type { Link } from '../captures.js';
import type { Extent } from '../extents.js';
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

  constructor(
    { captures, nesting, source }: ParsedText,
    private readonly expressions: Expressions,
  ) {
    for (const frame of nesting.frames.all) this.frames.set(frame.member, frame);
    this.clauses = groupBy(
      captures.marks.supertypes,
      ({ start }) => closest(nesting.frames.at(start), ({ role }) => role === 'definition')?.member,
    );
    this.extensions = groupBy(
      captures.links.filter(({ role }) => role === 'extended'),
      ({ subject }) => source.textOf(subject),
    );
    this.children = groupBy(nesting.members, ({ owner }) => owner);
    this.properties = new Set(captures.marks.property.map(({ start }) => start));
    this.parameters = new ParameterReader(captures, expressions);
  }

  factsOf(member: Member): DefinitionFacts {
    const { kind, name, owner, candidate } = member;
    const { scopes } = this.expressions;
    const frame = this.frames.get(member) as Frame;
    const isType = isTypeOrExtension(kind) || kind === 'module';
    const isVariable = !isType && !isCallable(kind);
    const type = isVariable
      ? valueOverall(scopes.variablesOf(owner).get(name) ?? [])
      : this.expressions.resultOf(frame);
    const supertypes = isType ? this.supertypesOf(member) : this.prototypesOf(member);
    const ownTypeParameters = scopes.typeParametersOf(frame);
    const { parameters, takesSelf } = this.parameters.of(member) ?? {};
    return {
      type: type === UNKNOWN ? undefined : type,
      parameters,
      typeParameters: unlessEmpty(ownTypeParameters.length > 0 ? ownTypeParameters : genericsIn(supertypes)),
      supertypes: unlessEmpty(supertypes),
      assigned: unlessEmpty(isType ? this.undeclaredFieldsOf(member) : []),
      isProperty: this.properties.has(candidate.name.start) || undefined,
      takesSelf: takesSelf || undefined,
    };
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
