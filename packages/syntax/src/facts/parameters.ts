import { groupBy, isCallable } from '@germane/core';
import { type Parameter, UNKNOWN } from '@germane/core/internal';
import { type Link, linksBySubject } from '../captures.js';
import { type Extent, holds } from '../extents.js';
import { closest, type Member } from '../outline/frames.js';
import type { ParsedText } from '../outline/parsed-text.js';
import type { Expressions } from './expressions.js';

/** What may stand between a function's name and its parameters, besides type parameters. */
const BEFORE_PARAMETERS = /["']?[?!]?\s*(?:[=:]\s*(?:async\s*)?(?:func(?:tion)?\b[\s*\w]*)?)?/y;
const SELF = /^(?:&\s*(?:'\w+\s+)?)?(?:mut\s+)?(\w+)\s*(?::|$)/;
const REST = /\.\.\.|(?:^|\s)(?:params|vararg)\s/;
/** Scala's `a: A*`. */
const REPEATED = /^\w+\s*:[^:=]+\*$/;
const LAST_NAME = /[\p{L}_$][\p{L}\d_$]*(?=\W*$)/u;

/** Reads the parameter lists of a file's definitions. */
export class ParameterReader {
  private readonly declared: ReadonlyMap<number, Link>;
  private readonly positional: ReadonlySet<number>;
  private readonly lists: ReadonlyMap<Member | undefined, readonly Extent[]>;

  constructor(
    { captures, nesting }: ParsedText,
    private readonly expressions: Expressions,
  ) {
    const { marks } = captures;
    this.declared = linksBySubject(captures, 'declared');
    this.positional = new Set(marks.positional.map(({ start }) => start));
    this.lists = groupBy(
      marks.parameters,
      ({ start }) => closest(nesting.frames.at(start), ({ member }) => member !== undefined)?.member,
    );
  }

  /** Undefined where none are written. `receiver` is the type that the function extends. */
  of(member: Member, receiver?: Extent): { parameters: Parameter[]; takesSelf?: boolean } | undefined {
    const { source, brackets, dialect } = this.expressions;
    const list = this.lists.get(member)?.[0];
    // The mark stands on the name of a method that has no list.
    if (list)
      return { parameters: list.start === member.candidate.name.start ? [] : this.read(brackets.itemsOf(list)) };
    const open = this.openingOf(member);
    if (open === undefined || (dialect.namesFollowTypes && brackets.isConditional(brackets.inside(open))))
      return undefined;
    const items = brackets.split(brackets.inside(open));
    if (this.positional.has(open))
      return { parameters: items.map((item, i) => ({ name: `${i}`, need: 'required', type: this.typeIn(item) })) };
    if (!isCallable(member.kind)) return undefined;
    const first = items[0] && source.textOf(items[0]);
    const takesSelf =
      (receiver && items[0] && holds(items[0], receiver.start)) ||
      dialect.ownNames?.has(SELF.exec(first ?? '')?.[1] ?? '');
    return { parameters: first === 'void' ? [] : this.read(takesSelf ? items.slice(1) : items), takesSelf };
  }

  private openingOf({ candidate: { name, body, end } }: Member): number | undefined {
    const { source, brackets } = this.expressions;
    BEFORE_PARAMETERS.lastIndex = name.end;
    let at = name.end + (BEFORE_PARAMETERS.exec(source.code)?.[0].length ?? 0);
    if ('<['.includes(source.code.charAt(at)) && brackets.partnerOf(at) > at) at = brackets.partnerOf(at) + 1;
    return source.code[at] === '(' && at < (body?.start ?? end) ? at : undefined;
  }

  private read(items: readonly Extent[]): Parameter[] {
    const { source, dialect } = this.expressions;
    const parameters: Parameter[] = [];
    let isKeywordOnly = false;
    for (const item of items) {
      const text = source.textOf(item);
      const stars = dialect.starSpreads ? (/^\**/.exec(text)?.[0].length ?? 0) : 0;
      if (dialect.hasLooseArguments) parameters.push(...rubyParameter(text));
      else if (dialect.groupsOptionalParameters && /^[[{]/.test(text)) parameters.push(...this.inGroup(item));
      else if (dialect.labelsArguments) parameters.push(labelled(this.parameter(item, 0, false), text));
      else if (text !== '*' && text !== '/') parameters.push(this.parameter(item, stars, isKeywordOnly));
      isKeywordOnly ||= stars > 0 && dialect.keywordSeparator === '=';
    }
    const rest = dialect.restTakesKeywords && parameters.find(({ need }) => need === 'rest');
    return rest ? [...parameters, { name: rest.name, need: 'keywords' }] : parameters;
  }

  /** Dart's `[a, b]` and `{a, required b}`. */
  private inGroup({ start }: Extent): Parameter[] {
    const { source, brackets } = this.expressions;
    return brackets.split(brackets.inside(start)).map((item) => ({
      ...this.parameter(item, 0, source.code[start] === '{'),
      need: /(?<!@)\brequired\s/.test(source.textOf(item)) ? 'required' : 'optional',
    }));
  }

  private parameter(item: Extent, stars: number, isKeywordOnly: boolean): Parameter {
    const { source, brackets, dialect } = this.expressions;
    const equals = this.defaultIn(item);
    const link = this.declarationIn(item);
    const colon = dialect.namesFollowTypes
      ? undefined
      : brackets.find(':', { ...item, start: link?.subject.start ?? item.start });
    const text = source.textOf({ start: item.start, end: Math.min(colon ?? item.end, equals ?? item.end) });
    const name = link ? source.textOf(link.subject) : (LAST_NAME.exec(text)?.[0] ?? '');
    const isRest = stars === 1 || (!/^[{[]/.test(text) && REST.test(text)) || REPEATED.test(source.textOf(item));
    // A prototype may give a type with no name after it.
    const written = link?.object ?? (dialect.namesFollowTypes && item);
    const isOptional = equals !== undefined || /\w\?\s*$/.test(text);
    return {
      name: /^[\p{L}\d_$]+$/u.test(name) ? name.replace(/^\$/, '') : '',
      need: stars === 2 ? 'keywords' : isRest ? 'rest' : isOptional ? 'optional' : 'required',
      isKeywordOnly: (isKeywordOnly && stars === 0) || undefined,
      type: written && this.typeIn(written),
    };
  }

  /** The offset of the `=` before a default value. That of an arrow is none. */
  private defaultIn({ start, end }: Extent): number | undefined {
    const at = this.expressions.brackets.find('=', { start, end });
    return at !== undefined && this.expressions.source.code[at + 1] === '>'
      ? this.defaultIn({ start: at + 1, end })
      : at;
  }

  private declarationIn({ start, end }: Extent): Link | undefined {
    for (let at = start; at < end; at = Math.max(at, this.expressions.brackets.partnerOf(at)) + 1) {
      const link = this.declared.get(at);
      if (link) return link;
    }
    return undefined;
  }

  private typeIn(extent: Extent): Parameter['type'] {
    const type = this.expressions.typeIn(extent);
    return type === UNKNOWN ? undefined : type;
  }
}

/** Ruby's `a`, `a = 1`, `*a`, `a:`, `a: 1` or `**a`. Its `&block` is no parameter. */
function rubyParameter(text: string): Parameter[] {
  const [, prefix, name = '', mark, value] = /^(\.\.\.|\*{0,2})([\p{L}\d_]*)\s*([:=])?\s*(\S)?/u.exec(text) ?? [];
  if (text.startsWith('&')) return [];
  if (prefix) return [{ name, need: prefix === '**' ? 'keywords' : 'rest' }];
  return [{ name, need: mark && value ? 'optional' : 'required', isKeywordOnly: mark === ':' || undefined }];
}

/** Swift's `to place: Place` is passed as `to:`, and its type may end in the `...` of a list. */
function labelled(parameter: Parameter, text: string): Parameter {
  const label = /^(?:@\S+\s+)*`?([\p{L}\d_]+)/u.exec(text)?.[1] ?? '_';
  const isList = text.endsWith('...');
  if (label === '_') return isList ? { ...parameter, need: 'rest' } : parameter;
  return { ...parameter, name: label, isKeywordOnly: true };
}
