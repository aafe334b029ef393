import { groupBy } from '@germane/core';
import { type Expression, expression, UNKNOWN } from '@germane/core/internal';
import { type Link, linksBySubject } from '../captures.js';
import { type Extent, holds } from '../extents.js';
import type { Dialect } from '../grammar.js';
import { closest, type Frame, isFunction, isNamedFunction } from '../outline/frames.js';
import type { ParsedText } from '../outline/parsed-text.js';
import type { Source } from '../source.js';
import { Binder } from './binder.js';
import { Brackets } from './brackets.js';
import { type DocTypes, docTypesIn, isVague } from './doc-types.js';
import { builtIn, either, step } from './nodes.js';
import { Scopes } from './scopes.js';
import { TypeReader } from './type-reader.js';
import { type Surroundings, ValueReader } from './value-reader.js';

/** No more of a function's `return` statements are read. */
const MAX_RETURNS = 4;
/** Of the tests of one expression's type, only the last count. */
const MAX_TESTS = 2;

/** Gives the value of any expression in a file, from its text and from what the query has captured. */
export class Expressions implements Surroundings {
  readonly source: Source;
  readonly dialect: Dialect;
  readonly brackets: Brackets;
  readonly scopes: Scopes;
  readonly values = new ValueReader(this);
  /** The fields that a pattern takes out of an object, by the offset of their names. */
  readonly destructured = new Map<number, () => Expression>();
  private readonly descriptions: ReadonlyMap<number, readonly Link[]>;
  /** By the text of their subjects. */
  private readonly tests: ReadonlyMap<string, readonly Link[]>;
  private readonly docs: DocTypes;
  private readonly hasBlockSelf: boolean;
  private readonly owners: ReadonlyMap<number, Link>;
  private readonly casts = new Map<number, number>();
  private readonly functions = new Map<number, Frame>();
  private readonly results: ReadonlyMap<Frame | undefined, readonly Extent[]>;
  private readonly returns: ReadonlyMap<Frame | undefined, readonly Extent[]>;

  /** The file's locals must be bound already. */
  constructor(private readonly file: ParsedText) {
    const { captures, source, dialect, nesting } = file;
    const { marks, links } = captures;
    this.source = source;
    this.dialect = dialect;
    const describing = links.filter(({ role }) => role === 'cast' || role === 'loaded' || role === 'option');
    this.brackets = new Brackets(source, marks.string, marks.angles, marks.function);
    this.descriptions = groupBy(describing, ({ subject }) => subject.start);
    for (const { role, subject, settings } of describing)
      if (role !== 'option' || 'chained' in settings) this.casts.set(subject.end, subject.start);
    this.owners = linksBySubject(captures, 'owner');
    for (const frame of nesting.frames.all) if (frame.role === 'function') this.functions.set(frame.start, frame);
    this.results = groupBy(marks.result, (mark) =>
      this.ownerOf(mark, ({ role }) => role === 'function' || role === 'definition'),
    );
    this.returns = groupBy(marks.returned, (mark) => this.ownerOf(mark, isFunction));
    this.scopes = new Scopes(file, (extent) => this.typeIn(extent));
    this.tests = groupBy(
      links.filter(({ role }) => role === 'tested'),
      ({ subject }) => source.textOf(subject),
    );
    this.docs = docTypesIn(file);
    this.hasBlockSelf = dialect.hasTrailingBlocks || links.some(({ settings }) => settings.as === 'this');
    const binder = new Binder(file, this);
    binder.bindVariables(this.docs.links);
    binder.bindCallbackParameters(marks.passed);
  }

  typeIn(extent: Extent): Expression {
    return this.typeReader(extent).type();
  }

  typeReader(extent: Extent): TypeReader {
    return new TypeReader(extent, this.source, this.dialect, (name, offset) => this.scopes.typeParameter(name, offset));
  }

  local(name: string, offset: number): Expression | undefined {
    const isVariable = name.startsWith('$') && !this.dialect.sigils?.includes('$');
    return this.scopes.local(name, offset) ?? (isVariable ? UNKNOWN : undefined);
  }

  described({ start, end }: Extent): Expression | undefined {
    const frame = this.functions.get(start);
    if (frame?.end === end)
      return builtIn('function', this.resultOf(isNamedFunction(frame) ? frame.parent : frame) ?? UNKNOWN);
    const links = this.descriptions.get(start)?.filter(({ subject }) => subject.end === end);
    if (!links?.length) return undefined;
    return either(links.map((link) => this.describedBy(link)));
  }

  private describedBy({ role, object, settings }: Link): Expression {
    if (settings.as) return this.values.bare(settings.as, object.start);
    if (role !== 'loaded') return role === 'cast' ? this.typeIn(object) : this.values.within(object);
    const name = this.source.textOf(object).slice(1, -1);
    const module = expression('imported', { name, number: this.source.lineAt(object.start) });
    return settings.builtIn ? builtIn(settings.builtIn, module) : module;
  }

  ownerAt(offset: number): Expression | undefined {
    const link = this.owners.get(offset);
    const owner = link && this.values.within(link.object);
    return owner && link.settings.through ? step('member', owner, { name: link.settings.through }) : owner;
  }

  castEndingAt(end: number): number | undefined {
    return this.casts.get(end);
  }

  isDefinedAt(offset: number): boolean {
    return this.scopes.memberAt.has(offset);
  }

  testedTypesOf(extent: Extent): Expression[] {
    const tests = this.tests.size > 0 && this.tests.get(this.source.textOf(extent));
    if (!tests) return [];
    const applies = ({ object, within }: Link): boolean => {
      const scope = within ?? closest(this.file.nesting.frames.at(object.start), isFunction);
      return object.end <= extent.start && (!scope || holds(scope, extent.start));
    };
    return tests
      .filter(applies)
      .slice(-MAX_TESTS)
      .map(({ object }) => this.typeIn(object));
  }

  blockSelfAt(offset: number): Expression | undefined {
    return this.hasBlockSelf ? this.scopes.local('this', offset) : undefined;
  }

  blockAfter(end: number): Extent | undefined {
    const start = this.source.skipSpace(end);
    return this.dialect.hasTrailingBlocks && this.source.code[start] === '{' ? this.functions.get(start) : undefined;
  }

  /** The declared result of a function, or else what it returns. For an alias or an extension, its type. */
  resultOf(frame: Frame | undefined): Expression | undefined {
    const written = this.results.get(frame)?.[0];
    const documented = this.docs.results.get(frame);
    const declared = documented && (!written || isVague(this.source.textOf(written))) ? documented : written;
    const type = declared && this.typeIn(declared);
    const returned = this.returns.get(frame)?.slice(0, MAX_RETURNS);
    return type ?? (returned && either(returned.map((extent) => this.values.within(extent))));
  }

  /** The frame around a mark. A function that is a definition's value counts as that definition. */
  private ownerOf({ start }: Extent, test: (frame: Frame) => boolean): Frame | undefined {
    const frame = closest(
      this.file.nesting.frames.at(start),
      (one) => test(one) && (one.start < start || one.role === 'definition'),
    );
    return frame?.role === 'function' && isNamedFunction(frame) ? frame.parent : frame;
  }
}
