import { type Definition, type DefinitionKind, isCallable, isType } from '@germane/core';
import type { Candidate } from '../captures.js';
import { countUpTo, type Extent, holds } from '../extents.js';

/** Something that nests: a definition, or one of the marks of the same name. */
export interface Frame extends Extent {
  readonly role: 'definition' | 'function' | 'block' | 'wrapper' | 'export';
  readonly parent?: Frame;
  readonly member?: Member;
  /** The names bound here, each with the statement that binds it, inside which the name still means something else. */
  locals?: Map<string, Extent | undefined>;
}

/** A candidate that proved to be a definition. */
export interface Member extends Pick<Definition, 'name' | 'kind' | 'container'> {
  readonly candidate: Candidate;
  readonly owner?: Member;
  readonly local: boolean;
  readonly inExport: boolean;
  /** With its wrapper. */
  readonly start: number;
}

/** The frames of a file, which must be added outer first. */
export class Frames {
  readonly all: Frame[] = [];
  private readonly starts: number[] = [];

  add(frame: Frame): void {
    this.all.push(frame);
    this.starts.push(frame.start);
  }

  /** The innermost frame that holds the offset. */
  at(offset: number): Frame | undefined {
    const begun = countUpTo(this.starts, offset);
    let frame = begun > 0 ? this.all[begun - 1] : undefined;
    while (frame && !holds(frame, offset)) frame = frame.parent;
    return frame;
  }
}

export function closest(from: Frame | undefined, test: (frame: Frame) => boolean): Frame | undefined {
  let frame = from;
  while (frame && !test(frame)) frame = frame.parent;
  return frame;
}

export function isWrapper({ role }: Frame): boolean {
  return role === 'wrapper' || role === 'export';
}

export function isFunction({ role, member }: Frame): boolean {
  return role === 'function' || isCallable(member?.kind) || member?.kind === 'macro';
}

/** Whether an anonymous function is the value of the definition around it, as in `const f = () => {}`. */
export function isNamedFunction({ parent, start, end }: Frame): boolean {
  const body = isCallable(parent?.member?.kind) ? parent?.member?.candidate.body : undefined;
  return body !== undefined && start < body.start && body.end <= end;
}

export function isTypeOrExtension(kind: DefinitionKind | undefined): boolean {
  return isType(kind) || kind === 'extension';
}

/** Whether a function may stand for a class, as JavaScript's `function Van() {}` does. */
export function isConstructorFunction(member: Member | undefined): member is Member & { readonly kind: 'function' } {
  return member?.kind === 'function' && /^\p{Lu}/u.test(member.name);
}

export function bind(frame: Frame | undefined, name: string, statement?: Extent): void {
  if (!frame) return;
  frame.locals ??= new Map();
  if (!statement || !frame.locals.has(name)) frame.locals.set(name, statement);
}
