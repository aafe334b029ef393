import { type Expression, expression, UNKNOWN } from '@germane/core/internal';
import type { Extent } from '../extents.js';
import type { Dialect } from '../grammar.js';
import { nameStartBefore, receiverEndOf, rootStartOf } from '../outline/qualifiers.js';
import type { Source } from '../source.js';
import { argumentsIn, keepsNamedApart } from './arguments.js';
import type { Brackets } from './brackets.js';
import { builtIn, either, field, isFunction, NOTHING, NULL_WORDS, ROOT, step } from './nodes.js';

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
  /** What the query says that the name at an offset is a member of. */
  ownerAt(offset: number): Expression | undefined;
  testedTypesOf(extent: Extent): Expression[];
  /** The `this` of an extension function, or of a block that is run on an object. */
  blockSelfAt(offset: number): Expression | undefined;
  /** The block that is passed to the call whose name or parentheses end at an offset. */
  blockAfter(end: number): Extent | undefined;
}

/** An expression, and the offset at which its text starts. */
interface Reading {
  readonly value: Expression;
  readonly start: number;
}

const PREFIX = /(?:(?:await|const|new|mut|ref|try[?!]?)\s|[&*]|<-)\s*/y;
/** An expression that never has a value. */
const JUMP = /(?:return|break|continue|throw)\b|(?:panic|unreachable|todo|bail)!/y;
const FIELD_NAME = /(?:(?:async|get)\s+(?=[\w$])|\*\s*)?["']?([\w$]+)["']?\s*(:)?\s*/y;
const STRING = builtIn('string');
const CHARACTER = builtIn('char');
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

  /** What the name that starts at an offset is a member of. Undefined for a bare name. */
  receiverOf(start: number): Expression | undefined {
    return this.readReceiver(start)?.value;
  }

  within(extent: Extent): Expression {
    if (this.depth >= MAX_DEPTH || extent.start >= extent.end) return UNKNOWN;
    this.depth++;
    const value = this.file.described(extent) ?? this.read(extent);
    this.depth--;
    return value;
  }

  private read({ start, end }: Extent): Expression {
    const { source, brackets, dialect } = this.file;
    if (source.code[start] === '{' && brackets.partnerOf(start) === end - 1) return this.inBraces(start);
    JUMP.lastIndex = start;
    if (JUMP.test(source.code)) return NOTHING;
    const items = brackets.split({ start, end });
    if (items.length > 1) return dialect.hasLooseArguments ? UNKNOWN : builtIn('tuple', ...this.firstOf(items));
    PREFIX.lastIndex = start;
    const prefix = PREFIX.exec(source.code)?.[0];
    if (prefix) {
      const rest = this.within({ start: start + prefix.length, end });
      if (prefix.startsWith('await')) return step('unwrapped', rest);
      if (prefix.startsWith('*') && dialect.hasSmartPointers) return step('pointee', rest);
      return prefix.startsWith('<-') ? step('iterated', rest) : rest;
    }
    const reading = this.readBack(end);
    // A chain may start at a `new` that was taken for a prefix.
    if (reading.start <= start) return reading.value;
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
    const reading = this.named(end);
    const tested = this.file.testedTypesOf({ start: reading.start, end });
    return tested.length > 0 ? { ...reading, value: either([...tested, reading.value]) } : reading;
  }

  private enclosed(open: number, closer: string): Reading {
    if (closer === ')') return this.parenthesised(open);
    if (closer === ']') return this.file.dialect.bracketsHoldTypes ? this.applied(open) : this.bracketed(open);
    if (closer === '}') return this.braced(open);
    if (closer === '>') return this.applied(open);
    return { value: closer === "'" && this.file.dialect.overloadsByType ? CHARACTER : STRING, start: open };
  }

  private named(end: number): Reading {
    const { source, dialect } = this.file;
    const start = nameStartBefore(end, source.code, `${dialect.sigils ?? ''}$`);
    const name = source.code.slice(start, end);
    if (!name) return { value: UNKNOWN, start };
    const receiver = this.readReceiver(start);
    if (!receiver) return { value: this.bare(name, start), start };
    if (name === 'await') return this.after(receiver, 'unwrapped');
    if (!/^\d/.test(name)) return this.after(receiver, 'member', { name: withoutSigil(name, dialect) });
    return receiver.value === NUMBER ? receiver : this.after(receiver, 'part', { number: Number.parseInt(name, 10) });
  }

  private readReceiver(start: number): Reading | undefined {
    const { source, dialect } = this.file;
    const stated = this.file.ownerAt(start);
    if (stated) return { value: stated, start };
    const rootStart = rootStartOf(start, source, dialect);
    if (rootStart !== undefined) return { value: ROOT, start: rootStart };
    const end = receiverEndOf(start, source, dialect);
    if (end === undefined) return undefined;
    const receiver = this.readBack(end);
    const accessor = dialect.hasSmartPointers && source.code[source.skipSpace(end)];
    if (accessor !== ':') return accessor === '-' ? this.after(receiver, 'pointee') : receiver;
    // A variable may bear the name of a namespace.
    const name = source.code.slice(receiver.start, end);
    const namespace = /^[a-z]\w*$/.test(name) && expression('name', { name, number: source.lineAt(end) });
    return this.after({ ...receiver, value: namespace || receiver.value }, 'scope');
  }

  /** What a name means at an offset, where it follows no dot. */
  bare(name: string, start: number): Expression {
    const { source, dialect } = this.file;
    const own = dialect.ownNames?.get(name);
    const blockSelf = this.file.blockSelfAt(start);
    if (own) return (own === 'self' && blockSelf) || expression(own, { number: source.lineAt(start) });
    if (NULL_WORDS.has(name)) return NOTHING;
    if (/^\d/.test(name)) return NUMBER;
    if (/^(?:[tT]rue|[fF]alse)$/.test(name)) return BOOLEAN;
    const number = source.lineAt(start);
    if (this.file.isDefinedAt(start)) return expression('defined', { name, number });
    const local = this.file.local(name, start);
    if (!local && name.startsWith('@')) return step('member', expression('self', { number }), { name });
    const isPassedOver = dialect.callsSkipLocals && source.code[start + name.length] === '(' && !isFunction(local);
    const startsPath = dialect.pathsSkipLocals && source.code.startsWith('::', start + name.length);
    if (local && !isPassedOver && !startsPath) return local;
    if (dialect.receiversAreLocals && source.code[start + name.length] === '.' && /^[a-z_]/.test(name)) return UNKNOWN;
    // `when (a) { … }` and `sizeof(a)` only look like calls.
    const isKeyword = dialect.braces === 'block' && dialect.reserved?.has(name);
    return isKeyword ? UNKNOWN : expression('name', { name, number, of: blockSelf });
  }

  private parenthesised(open: number): Reading {
    const callee = this.operandBefore(open);
    if (!callee) return { value: this.within(this.trimmed(this.file.brackets.inside(open))), start: open };
    if (callee.value.kind === 'super' || callee.value === UNKNOWN) return callee;
    const { positional, keywords, values, isOpen } = argumentsIn(open, this.file);
    const named = keepsNamedApart(this.file.dialect) ? keywords : [];
    const number = isOpen ? -1 : positional.length + keywords.length - named.length;
    const items = this.firstOf(this.file.dialect.labelsArguments ? values : positional);
    return this.after(callee, 'call', { name: named.join(' '), number, items });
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
    const isSlice = brackets.find(':', inside) !== undefined && !/\?|\w::[A-Za-z]/.test(index);
    if (isSlice || /^[^([]*\.\./.test(index)) return operand;
    return /^\d+$/.test(index)
      ? this.after(operand, 'part', { number: Number(index) })
      : this.after(operand, 'indexed');
  }

  /** `Point { x }` constructs, and `run { … }` or `run(a) { … }` passes a block. */
  private braced(open: number): Reading {
    const end = this.file.source.code[open - 1] === ' ' ? open - 1 : open;
    const operand = this.operandBefore(end);
    if (this.file.dialect.braces === 'block') return this.withBlock(operand ?? { value: UNKNOWN, start: open }, end);
    if (!operand) return { value: builtIn('dict'), start: open };
    return operand.value.kind === 'call' ? operand : this.after(operand, 'call', { number: -1 });
  }

  /** The block fills the last parameter, so the count of arguments no longer says which are given. */
  private withBlock({ value, start }: Reading, end: number): Reading {
    const block = this.file.blockAfter(end);
    const [callee = UNKNOWN, before] = this.file.source.code[end - 1] === ')' ? [value.of, value.items] : [value, []];
    const items = block && [...before, this.small(this.within(block))];
    return { value: items ? step('call', callee, { number: -1, items }) : UNKNOWN, start };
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
    if (dialect.braces === 'block') return UNKNOWN;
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
