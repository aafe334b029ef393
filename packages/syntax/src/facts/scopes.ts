import { groupBy } from '@germane/core';
import { type Expression, expression, UNKNOWN } from '@germane/core/internal';
import type { Link } from '../captures.js';
import type { Extent } from '../extents.js';
import {
  closest,
  type Frame,
  isConstructorFunction,
  isFunction,
  isTypeOrExtension,
  type Member,
} from '../outline/frames.js';
import type { ParsedText } from '../outline/parsed-text.js';
import { either } from './nodes.js';
import { type Binding, lazily, valueAt, valueOverall } from './variables.js';

/** What holds variables: a frame its locals, a type its fields, and the file all others. */
type Scope = Frame | Member | undefined;

/** Files each binding under the variable that it is about, and finds the variable that a name means. */
export class Scopes {
  readonly memberAt: ReadonlyMap<number, Member>;
  private readonly variables = new Map<Scope, Map<string, Binding[]>>();
  private readonly typeParameters = new Map<Scope, Map<string, () => Expression>>();
  private readonly topLevelNames: ReadonlySet<string>;

  constructor(
    private readonly file: ParsedText,
    typeIn: (extent: Extent) => Expression,
  ) {
    const { members } = file.nesting;
    this.memberAt = new Map(members.map((member) => [member.candidate.name.start, member]));
    this.topLevelNames = new Set(members.filter(({ owner }) => !owner).map(({ name }) => name));
    this.addTypeParameters(typeIn);
  }

  /** `isField`: the name follows `self.` or its like. */
  add(name: string, start: number, binding: Binding, isField: boolean): void {
    const frame = this.file.nesting.frames.at(start);
    if (isField) {
      const owner = closest(frame, ({ member }) => isTypeOrExtension(member?.kind) || member?.kind === 'module');
      const home = owner ?? closest(frame, ({ member }) => isConstructorFunction(member));
      if (home) this.insert(home.member, name, binding);
      return;
    }
    const member = this.memberAt.get(start + Number(name.startsWith('$') && !this.memberAt.has(start)));
    const local = closest(frame, ({ locals }) => locals?.has(name) === true);
    // A constructor's parameter may be a field as well.
    if (member) this.insert(member.owner, member.name, binding);
    if (local) this.insert(local, name, binding);
    else if (!member || name !== member.name)
      this.insert(
        this.topLevelNames.has(name) && binding.role !== 'narrowed' ? undefined : closest(frame, isFunction),
        name,
        binding,
      );
  }

  /** What a local of this name holds at an offset. Undefined if there is no such local. */
  local(name: string, offset: number): Expression | undefined {
    const { source, nesting } = this.file;
    let isInClosure = false;
    for (let frame = nesting.frames.at(offset); frame; frame = frame.parent) {
      const bindings = this.variables.get(frame)?.get(name);
      const value = bindings && valueAt(bindings, offset, source.indentationAt(offset));
      if (value) return value;
      // Before its declaration, a name still means what it does outside.
      const isDeclaredLater = bindings?.[0]?.isDeclaration && !isInClosure;
      if (frame.locals?.has(name) && !isDeclaredLater)
        return (isInClosure && bindings && valueOverall(bindings)) || UNKNOWN;
      isInClosure ||= isFunction(frame);
    }
    const bindings = this.topLevelNames.has(name) ? undefined : this.variables.get(undefined)?.get(name);
    return bindings && (valueAt(bindings, offset, source.indentationAt(offset)) ?? UNKNOWN);
  }

  /** The bindings of a type's fields, or of the file's variables. */
  variablesOf(owner: Member | undefined): ReadonlyMap<string, readonly Binding[]> {
    return this.variables.get(owner) ?? new Map();
  }

  typeParameter(name: string, offset: number): Expression | undefined {
    if (this.typeParameters.size === 0) return undefined;
    const frame = closest(
      this.file.nesting.frames.at(offset),
      (one) => this.typeParameters.get(one)?.has(name) === true,
    );
    return this.typeParameters.get(frame)?.get(name)?.();
  }

  /** C++ states them in a wrapper. */
  typeParametersOf(frame: Frame): string[] {
    const wrapper = frame.parent?.role === 'wrapper' ? this.typeParameters.get(frame.parent) : undefined;
    return [...((this.typeParameters.get(frame) ?? wrapper)?.keys() ?? [])];
  }

  private addTypeParameters(typeIn: (extent: Extent) => Expression): void {
    const { captures, source, nesting } = this.file;
    const scopeOf = ({ start }: Extent): Frame | undefined =>
      closest(nesting.frames.at(start), ({ member }) => member?.candidate.name.start !== start);
    const bounds = groupBy(
      captures.links.filter(({ role }) => role === 'bound'),
      ({ subject }: Link) => source.textOf(subject),
    );
    for (const mark of captures.marks.generic) {
      const [name, frame] = [source.textOf(mark), scopeOf(mark)];
      const value = lazily(() => {
        const own = (bounds.get(name) ?? []).filter(
          ({ subject }) => closest(scopeOf(subject), (one) => one === frame) === frame,
        );
        return expression('generic', {
          name,
          of: own.length > 0 ? either(own.map(({ object }) => typeIn(object))) : undefined,
        });
      });
      this.typeParameters.set(frame, (this.typeParameters.get(frame) ?? new Map()).set(name, value));
    }
  }

  private insert(scope: Scope, name: string, binding: Binding): void {
    const variables = this.variables.get(scope) ?? new Map<string, Binding[]>();
    const bindings = variables.get(name) ?? [];
    this.variables.set(scope, variables.set(name, bindings));
    // Bindings arrive nearly in order.
    let at = bindings.length;
    while (at > 0 && (bindings[at - 1] as Binding).from > binding.from) at--;
    bindings.splice(at, 0, binding);
  }
}
