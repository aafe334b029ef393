import { isCallable } from '@germane/core';
import { type Parameter, UNKNOWN } from '@germane/core/internal';
import type { Captures, Link } from '../captures.js';
import type { Extent } from '../extents.js';
import type { Member } from '../outline/frames.js';
import type { Expressions } from './expressions.js';

/** What may stand between a function's name and its parameters, besides type parameters. */
const BEFORE_PARAMETERS = /["']?[?!]?\s*(?:[=:]\s*(?:async\s*)?(?:func(?:tion)?\b[\s*\w]*)?)?/y;
const SELF = /^(?:&\s*(?:'\w+\s+)?)?(?:mut\s+)?(\w+)\s*(?::|$)/;
const REST = /\.\.\.|^(?:params|vararg)\s/;
const LAST_NAME = /[\p{L}_$][\p{L}\d_$]*(?=\W*$)/u;

/** Reads the parameter lists of a file's definitions. */
export class ParameterReader {
  private readonly declared: ReadonlyMap<number, Link>;
  private readonly positional: ReadonlySet<number>;

  constructor(
    { links, marks }: Captures,
    private readonly expressions: Expressions,
  ) {
    this.declared = new Map(links.filter(({ role }) => role === 'declared').map((link) => [link.subject.start, link]));
    this.positional = new Set(marks.positional.map(({ start }) => start));
  }

  /** Undefined where they are not written in parentheses. */
  of(member: Member): { parameters: Parameter[]; takesSelf?: boolean } | undefined {
    const { source, brackets, dialect } = this.expressions;
    const open = this.openingOf(member);
    if (open === undefined) return undefined;
    const items = brackets.split(brackets.inside(open));
    if (this.positional.has(open))
      return { parameters: items.map((item, i) => ({ name: `${i}`, need: 'required', type: this.typeIn(item) })) };
    if (!isCallable(member.kind)) return undefined;
    const first = items[0] && source.textOf(items[0]);
    const takesSelf = dialect.ownNames?.has(SELF.exec(first ?? '')?.[1] ?? '');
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
      if (text !== '*' && text !== '/') parameters.push(this.parameter(item, stars, isKeywordOnly));
      isKeywordOnly ||= stars > 0 && dialect.keywordSeparator === '=';
    }
    return parameters;
  }

  private parameter(item: Extent, stars: number, isKeywordOnly: boolean): Parameter {
    const { source, brackets } = this.expressions;
    const equals = this.defaultIn(item);
    const head = { start: item.start, end: brackets.find(':', item) ?? equals ?? item.end };
    const text = source.textOf({ start: item.start, end: Math.min(head.end, equals ?? item.end) });
    const link = this.declarationIn(item);
    const name = link ? source.textOf(link.subject) : (LAST_NAME.exec(text)?.[0] ?? '');
    const isRest = stars === 1 || (!/^[{[]/.test(text) && REST.test(text));
    const isOptional = equals !== undefined || /\w\?\s*$/.test(text);
    return {
      name: /^[\p{L}\d_$]+$/u.test(name) ? name.replace(/^\$/, '') : '',
      need: stars === 2 ? 'keywords' : isRest ? 'rest' : isOptional ? 'optional' : 'required',
      isKeywordOnly: (isKeywordOnly && stars === 0) || undefined,
      type: link && this.typeIn(link.object),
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
