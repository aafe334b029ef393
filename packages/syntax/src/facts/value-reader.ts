import { type Expression, expression, UNKNOWN } from '@germane/core/internal';
import type { Extent } from '../extents.js';
import type { Dialect } from '../grammar.js';
import { nameStartBefore, receiverEndOf } from '../outline/qualifiers.js';
import type { Source } from '../source.js';
import { argumentsIn } from './arguments.js';
import type { Brackets } from './brackets.js';
import { builtIn, either, field, NOTHING, NULL_WORDS, step } from './nodes.js';

/** What the reader cannot tell from the text of an expression alone. */
export interface Surroundings {
  readonly source: Source;
  readonly dialect: Dialect;
  readonly brackets: Brackets;
  typeIn(extent: Extent): Expression;
  /** What a local of this name holds at an offset. Undefined if there is no such local. */
  local(name: string, offset: number): Expression | undefined;
  /** The value of an expression that the query has described: a cast, a choice or a function. */
  described(extent: Extent): Expression | undefined;
  /** The start of a cast that ends at an offset. */
  castEndingAt(end: number): number | undefined;
  isDefinedAt(offset: number): boolean;
}

/** An expression, and the offset at which its text starts. */
interface Reading {
  readonly value: Expression;
  readonly start: number;
}

const PREFIX = /(?:(?:await|new|mut|ref|try[?!]?)\s|[&*]|<-)\s*/y;
/** An expression that never has a value. */
const JUMP = /(?:return|break|continue|throw)\b|(?:panic|unreachable|todo|bail)!/y;
const FIELD_NAME = /(?:(?:async|get)\s+(?=[\w$])|\*\s*)?["']?([\w$]+)["']?\s*(:)?\s*/y;
const STRING = builtIn('string');
const NUMBER = builtIn('number');
const BOOLEAN = builtIn('boolean');
/** Of a call's arguments or a list's items, no more are read. */
const MAX_ITEMS = 3;
const MAX_FIELDS = 60;
/** In nodes. A larger argument is left out, so that the call around it is not. */
const MAX_ITEM_SIZE = 200;
const MAX_DEPTH = 60;

/**
 * Reads expressions from a file's text. It goes backwards, from a name to its receiver, through the punctuation that
 * all languages share: accessors, calls, indexes and literals. Anything else is unknown unless the query describes it.
 */
export class ValueReader {
  private readonly readings = new Map<number, Reading>();
  private depth = 0;

  constructor(private readonly file: Surroundings) {}

  /** The longest chain of names, calls and indexes that ends at an offset. */
  endingAt(end: number): Expression {
    return this.readBack(end).value;
  }

  within(extent: Extent): Expression {
    if (this.depth >= MAX_DEPTH || extent.start >= extent.end) return UNKNOWN;
    this.depth++;
    const value = this.file.described(extent) ?? this.read(extent);
    this.depth--;
    return value;
  }

  private read({ start, end }: Extent): Expression {
    const { source, brackets } = this.file;
    if (source.code[start] === '{' && brackets.partnerOf(start) === end - 1) return this.inBraces(start);
    JUMP.lastIndex = start;
    if (JUMP.test(source.code)) return NOTHING;
    const items = brackets.split({ start, end });
    if (items.length > 1) return builtIn('tuple', ...this.firstOf(items));
    PREFIX.lastIndex = start;
    const prefix = PREFIX.exec(source.code)?.[0];
    if (prefix) {
      const rest = this.within({ start: start + prefix.length, end });
      if (prefix.startsWith('await')) return step('unwrapped', rest);
      return prefix.startsWith('<-') ? step('iterated', rest) : rest;
    }
    const reading = this.readBack(end);
    if (reading.start === start) return reading.value;
    // What is joined to a string, or formatted by one, is a string.
    return reading.value === STRING || /["'`]/.test(source.code.charAt(start)) ? STRING : UNKNOWN;
  }

  private readBack(end: number): Reading {
    let reading = this.readings.get(end);
    if (reading) return reading;
    if (this.depth >= MAX_DEPTH) return { value: UNKNOWN, start: end };
    this.depth++;
    reading = this.readLastStep(end);
    this.depth--;
    this.readings.set(end, reading);
    return reading;
  }

  private readLastStep(end: number): Reading {
    const { source, brackets } = this.file;
    const cast = this.file.castEndingAt(end);
    if (cast !== undefined) return { value: this.file.described({ start: cast, end }) ?? UNKNOWN, start: cast };
    const last = source.code.charAt(end - 1);
    const open = brackets.partnerOf(end - 1);
    if (open >= 0 && open < end - 1) return this.enclosed(open, last);
    if (last === '!') return this.readBack(end - 1);
    if (last === '?') return this.after(this.readBack(end - 1), 'unwrapped');
    return this.named(end);
  }

  private enclosed(open: number, closer: string): Reading {
    if (closer === ')') return this.parenthesised(open);
    if (closer === ']') return this.bracketed(open);
    if (closer === '}') return this.braced(open);
    return closer === '>' ? this.applied(open) : { value: STRING, start: open };
  }

  private named(end: number): Reading {
    const { source, dialect } = this.file;
    const start = nameStartBefore(end, source.code, `${dialect.sigils ?? ''}$`);
    const name = source.code.slice(start, end);
    if (!name) return { value: UNKNOWN, start };
    const receiverEnd = receiverEndOf(start, source, dialect);
    if (receiverEnd === undefined) return { value: this.bare(name, start), start };
    const receiver = this.readBack(receiverEnd);
    if (name === 'await') return this.after(receiver, 'unwrapped');
    if (!/^\d/.test(name)) return this.after(receiver, 'member', { name: withoutSigil(name, dialect) });
    return receiver.value === NUMBER ? receiver : this.after(receiver, 'part', { number: Number.parseInt(name, 10) });
  }

  private bare(name: string, start: number): Expression {
    const { source, dialect } = this.file;
    const own = dialect.ownNames?.get(name);
    if (own) return expression(own, { number: source.lineAt(start) });
    if (NULL_WORDS.has(name)) return NOTHING;
    if (/^\d/.test(name)) return NUMBER;
    if (/^(?:[tT]rue|[fF]alse)$/.test(name)) return BOOLEAN;
    const number = source.lineAt(start);
    if (this.file.isDefinedAt(start)) return expression('defined', { name, number });
    if (name.startsWith('@')) return step('member', expression('self', { number }), { name });
    return this.file.local(name, start) ?? expression('name', { name, number });
  }

  private parenthesised(open: number): Reading {
    const callee = this.operandBefore(open);
    if (!callee) return { value: this.within(this.trimmed(this.file.brackets.inside(open))), start: open };
    if (callee.value.kind === 'super' || callee.value === UNKNOWN) return callee;
    const { positional, keywords, isOpen } = argumentsIn(open, this.file);
    const number = isOpen ? -1 : positional.length + keywords.length;
    return this.after(callee, 'call', { number, items: this.firstOf(positional) });
  }

  private bracketed(open: number): Reading {
    const { source, brackets } = this.file;
    const inside = brackets.inside(open);
    const operand = this.operandBefore(open);
    // Rust's `vec![a, b]` is a list too.
    if (!operand || source.code.endsWith('vec!', open)) {
      const items = this.firstOf(brackets.split(inside));
      return { value: builtIn('array', items.length > 0 ? either(items) : UNKNOWN), start: operand?.start ?? open };
    }
    const index = source.textOf(inside);
    const isSlice = brackets.find(':', inside) !== undefined && brackets.find('?', inside) === undefined;
    if (isSlice || /^[^([]*\.\./.test(index)) return operand;
    return /^\d+$/.test(index)
      ? this.after(operand, 'part', { number: Number(index) })
      : this.after(operand, 'indexed');
  }

  /** `Point { x }` constructs, and `run { … }` or `run(a) { … }` passes a block. */
  private braced(open: number): Reading {
    const operand = this.operandBefore(this.file.source.code[open - 1] === ' ' ? open - 1 : open);
    if (!operand) return { value: builtIn('dict'), start: open };
    return operand.value.kind === 'call' ? operand : this.after(operand, 'call', { number: -1 });
  }

  private applied(open: number): Reading {
    const { source, brackets } = this.file;
    const items = brackets.split(brackets.inside(open)).map((item) => this.file.typeIn(item));
    return this.after(this.readBack(source.code.endsWith('::', open) ? open - 2 : open), 'applied', { items });
  }

  /** What a bracket directly follows, where it is a call or an index and not the start of a group or a literal. */
  private operandBefore(open: number): Reading | undefined {
    const { code } = this.file.source;
    const end = code.endsWith('?.', open) ? open - 2 : open;
    const endsOperand =
      code[end - 1] === '>'
        ? this.file.brackets.partnerOf(end - 1) >= 0
        : ENDS_OPERAND.test(code.slice(Math.max(0, end - 2), end));
    return endsOperand ? this.readBack(end) : undefined;
  }

  private inBraces(open: number): Expression {
    const { source, brackets, dialect } = this.file;
    if (dialect.braces !== 'value') return dialect.braces ? this.record(open) : builtIn('dict');
    const last = brackets.split(brackets.inside(open), ';').at(-1);
    return last && source.code[source.skipSpace(last.end)] !== ';' ? this.within(last) : NOTHING;
  }

  private record(open: number): Expression {
    const { source, brackets } = this.file;
    const items = brackets.split(brackets.inside(open)).slice(0, MAX_FIELDS);
    const fields = items.flatMap(({ start, end }) => {
      if (source.code.startsWith('...', start)) return field('...', this.small(this.within({ start: start + 3, end })));
      FIELD_NAME.lastIndex = start;
      const [head, name, colon] = FIELD_NAME.exec(source.code) ?? [];
      if (!head || !name) return [];
      const nameStart = start + head.lastIndexOf(name);
      if (this.file.isDefinedAt(nameStart))
        return field(name, expression('defined', { name, number: source.lineAt(nameStart) }));
      const value = this.small(this.within({ start: colon ? start + head.length : start, end }));
      return value === UNKNOWN ? [] : field(name, value);
    });
    return expression('record', { items: fields });
  }

  private firstOf(items: readonly Extent[]): Expression[] {
    return items.slice(0, MAX_ITEMS).map((item) => this.small(this.within(item)));
  }

  private small(value: Expression): Expression {
    return value.size > MAX_ITEM_SIZE ? UNKNOWN : value;
  }

  private trimmed({ start, end }: Extent): Extent {
    return { start: this.file.source.skipSpace(start), end: this.file.source.skipSpaceBack(end) };
  }

  private after({ value, start }: Reading, kind: Expression['kind'], rest?: Parameters<typeof step>[2]): Reading {
    return { value: step(kind, value, rest), start };
  }
}

/** A name or a closing bracket, perhaps with a `!` or a `?` after it. */
const ENDS_OPERAND = /[\p{L}\d_$)\]][!?]?$/u;

/** PHP writes a static property as `A::$b`, and its name is `b`. */
function withoutSigil(name: string, { sigils }: Dialect): string {
  return name.startsWith('$') && !sigils?.includes('$') ? name.slice(1) : name;
}
