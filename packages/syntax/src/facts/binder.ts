import { groupBy } from '@germane/core';
import { type Expression, expression, UNKNOWN } from '@germane/core/internal';
import type { Link } from '../captures.js';
import { type Extent, holds, regionOf } from '../extents.js';
import { bind, closest, isFunction } from '../outline/frames.js';
import type { ParsedText } from '../outline/parsed-text.js';
import { builtIn, step } from './nodes.js';
import { namesBoundBy, type Text } from './patterns.js';
import type { Scopes } from './scopes.js';
import type { Surroundings } from './value-reader.js';
import { type Binding, lazily } from './variables.js';

/** In nodes, of what is called with a block whose `this` is followed. */
const MAX_BUILDER_SIZE = 3;
/** In characters outside brackets, from a callback back to the start of the arguments that it stands in. */
const REACH_OF_ARGUMENTS = 300;

interface Expressions extends Surroundings, Text {
  readonly scopes: Scopes;
  readonly destructured: Map<number, () => Expression>;
}

/** Files what a query says of each variable under its scope. A value is read only when it is first needed. */
export class Binder {
  /** The offsets of the names that have been given a value. */
  private readonly assigned = new Set<number>();

  constructor(
    private readonly file: ParsedText,
    private readonly expressions: Expressions,
  ) {}

  /** Where several patterns of the query give one name a value, the first counts. */
  bindVariables(links: readonly Link[]): void {
    const isImport = regionOf(this.file.captures.marks.import);
    for (const link of links.toSorted((a, b) => a.pattern - b.pattern)) {
      const value = this.valueOf(link);
      if (!value || isImport(link.subject.start)) continue;
      const { subject, object, within, settings } = link;
      if ('ifDefined' in settings && !this.expressions.isDefinedAt(subject.start)) continue;
      if (settings.as) {
        this.bindUnwritten(settings.as, subject.start, value);
        continue;
      }
      const role = link.role === 'declared' || link.role === 'narrowed' ? link.role : 'assigned';
      const from = role === 'declared' || 'hoisted' in settings ? (within ?? subject).start : object.end;
      const isDeclaration = role !== 'narrowed' && !('assignment' in settings);
      const until = role === 'narrowed' ? within?.end : undefined;
      this.bindPattern(
        subject,
        value,
        { role, from, until, isDeclaration },
        'field' in settings,
        role === 'assigned' ? this.assigned : undefined,
      );
    }
  }

  private valueOf({
    role,
    subject,
    object,
    settings: { through, builtIn: type },
  }: Link): (() => Expression) | undefined {
    if (type && role !== 'loaded') return () => builtIn(type);
    // C++ declares an array of containers as `vector<A> a[2]`. An array of any other type can pass for a pointer.
    const { code } = this.expressions.source;
    if (role === 'declared' && code[subject.end] === '[' && code[object.end - 1] === '>')
      return () => builtIn('array', this.expressions.typeIn(object));
    if (role === 'declared' || role === 'narrowed') return () => this.expressions.typeIn(object);
    if (role === 'iterated' || role === 'indexed') return () => step(role, this.expressions.values.within(object));
    if (role !== 'assigned') return undefined;
    return through
      ? () => step('call', step('member', this.expressions.values.within(object), { name: through }))
      : () => this.expressions.values.within(object);
  }

  /** Binds a local such as Kotlin's `it` for the rest of the frame that holds an offset. */
  private bindUnwritten(name: string, from: number, compute: () => Expression): void {
    const frame = this.file.nesting.frames.at(from);
    if (!frame || frame.locals?.has(name)) return;
    bind(frame, name);
    const binding = { role: 'declared', from, isDeclaration: true, nameStart: from, indentation: 0 } as const;
    this.expressions.scopes.add(name, from, { ...binding, value: lazily(compute) }, false);
  }

  /** A mark on a block's brace stands for the parameter that it leaves unwritten. */
  bindCallbackParameters(patterns: readonly Extent[]): void {
    const { frames } = this.file.nesting;
    for (const [frame, parameters] of groupBy(patterns, ({ start }) => closest(frames.at(start), isFunction))) {
      if (!frame) continue;
      const callback = lazily(() => this.callbackType(frame));
      const { hasTrailingBlocks, ownNames, unwrittenParameter = 'it' } = this.expressions.dialect;
      if (hasTrailingBlocks && ownNames?.has('this'))
        this.bindUnwritten('this', frame.start, () => this.selfOfBlock(frame, callback()));
      parameters.forEach((pattern, number) => {
        const binding = { role: 'assigned', from: pattern.start, isDeclaration: true } as const;
        const value = (): Expression => step('parameter', callback(), { number });
        if (this.expressions.source.textOf(pattern) === '{')
          this.bindUnwritten(unwrittenParameter, pattern.start, value);
        else this.bindPattern(pattern, value, binding, false, this.assigned);
      });
    }
  }

  /** Only the blocks of short calls are followed, as a builder's are, since each name in the block carries the call. */
  private selfOfBlock({ start }: Extent, callback: Expression): Expression {
    const outer =
      this.expressions.blockSelfAt(start - 1) ?? expression('self', { number: this.expressions.source.lineAt(start) });
    const callee = callback.of?.kind === 'name' ? expression('name', { ...callback.of, of: undefined }) : callback.of;
    if (!callee || callee.size > MAX_BUILDER_SIZE) return outer;
    return expression('blockSelf', { of: step('parameter', callee, callback), items: [outer] });
  }

  /** A callback has the type of the parameter that it is passed as. A block after a call is its last argument. */
  private callbackType({ start }: Extent): Expression {
    const before = this.expressions.source.skipSpaceBack(start);
    if (!'(,'.includes(this.expressions.source.code.charAt(before - 1))) {
      const call = this.expressions.values.endingAt(before);
      const callee = this.expressions.source.code[before - 1] === ')' ? call.of : call;
      return this.expressions.dialect.hasTrailingBlocks
        ? step('parameter', callee ?? UNKNOWN, { number: -1 })
        : UNKNOWN;
    }
    const open = this.expressions.brackets.openerAround(start, REACH_OF_ARGUMENTS);
    if (this.expressions.source.code[open] !== '(') return UNKNOWN;
    const number = this.expressions.brackets
      .split(this.expressions.brackets.inside(open))
      .findIndex((item) => holds(item, start));
    return step('parameter', this.expressions.values.endingAt(open), { number });
  }

  private bindPattern(
    pattern: Extent,
    compute: () => Expression,
    { role, from, until, isDeclaration }: Pick<Binding, 'role' | 'from' | 'until' | 'isDeclaration'>,
    isField: boolean,
    taken?: Set<number>,
  ): void {
    const whole = lazily(compute);
    for (const { name, start, select, key } of namesBoundBy(pattern, this.expressions)) {
      if (taken?.has(start)) continue;
      taken?.add(start);
      const value = select ? lazily(() => select(whole())) : whole;
      const indentation = this.expressions.source.indentationAt(start);
      this.expressions.scopes.add(
        name,
        start,
        { role, from, until, isDeclaration, nameStart: start, indentation, value },
        isField,
      );
      if (key !== undefined && !this.expressions.destructured.has(key)) this.expressions.destructured.set(key, value);
    }
  }
}
