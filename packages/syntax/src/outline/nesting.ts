import { type DefinitionKind, groupBy, isCallable, qualifiedName } from '@germane/core';
import type { Candidate, Captures } from '../captures.js';
import { type Extent, holds, outerFirst, regionOf } from '../extents.js';
import type { Dialect } from '../grammar.js';
import type { Source } from '../source.js';
import {
  bind,
  closest,
  type Frame,
  Frames,
  isConstructorFunction,
  isFunction,
  isTypeOrExtension,
  isWrapper,
  type Member,
} from './frames.js';
import { containerIn } from './type-names.js';

type Item = Extent & Pick<Frame, 'role'> & { readonly candidate?: Candidate };

/** Nests a file's captures, and so settles which candidates are definitions, of which kind, and which are locals. */
export class Nesting {
  readonly frames = new Frames();
  readonly members: Member[] = [];
  /** The offsets of names that a definition or a local variable introduces. */
  readonly introduced = new Set<number>();
  private readonly defined = new Set<string>();
  private readonly usedWrappers = new Set<Frame>();
  private readonly escaping: ReadonlyMap<string, readonly Extent[]>;

  constructor(
    private readonly captures: Captures,
    private readonly source: Source,
    private readonly dialect: Dialect,
  ) {
    this.escaping = groupBy(captures.marks.escapes, (mark) => source.textOf(mark));
    for (const { start, end, role, candidate } of this.itemsInOrder()) {
      const parent = closest(this.frames.at(start), (frame) => frame.end >= end);
      const member = candidate && this.place(candidate, parent);
      if (member) this.members.push(member);
      if (member || !candidate) this.frames.add({ start, end, role, parent, member, locals: undefined });
    }
  }

  /** The sort is stable, so of equal extents a wrapper is outermost and a block innermost. */
  private itemsInOrder(): Item[] {
    const marked = (role: Exclude<Frame['role'], 'definition'>): Item[] =>
      this.captures.marks[role].map(({ start, end }) => ({ start, end, role, candidate: undefined }));
    const definitions = this.winningCandidates().map((candidate) => ({
      start: candidate.start,
      end: candidate.end,
      role: 'definition' as const,
      candidate,
    }));
    return marked('export')
      .concat(marked('wrapper'), definitions, marked('function'), marked('block'))
      .sort(outerFirst);
  }

  private winningCandidates(): Candidate[] {
    const inImport = regionOf(this.captures.marks.import);
    const byName = new Map<number, Candidate>();
    for (const candidate of this.captures.candidates) {
      const { name, pattern, kind } = candidate;
      const rival = byName.get(name.start);
      if (rival && (rival.pattern < pattern || (rival.pattern === pattern && rival.body))) continue;
      if (kind === 'module' || !inImport(name.start)) byName.set(name.start, candidate);
    }
    return [...byName.values()].sort((a, b) => a.name.start - b.name.start);
  }

  private place(candidate: Candidate, parent: Frame | undefined): Member | undefined {
    const name = candidate.as ?? this.source.textOf(candidate.name).replace(/\s+/g, ' ');
    const around = closest(parent, (frame) => encloses(frame, candidate));
    const inCode = around !== undefined && (around.role === 'block' || isFunction(around));
    if (inCode && (candidate.kind === 'variable' || candidate.kind === 'constant') && !candidate.container) {
      this.bindVariable(name, candidate, around);
      return undefined;
    }
    const home = candidate.kind === 'field' ? homeOfField(around) : around;
    if (name === '_' || (candidate.kind === 'field' && !home)) return undefined;
    const member = this.memberOf(name, candidate, home, parent);
    if (candidate.assignment && this.defined.has(qualifiedName(member))) return undefined;
    this.defined.add(qualifiedName(member));
    // An extension bears the name of a type that is defined elsewhere, and so uses it.
    if (member.kind !== 'extension') this.introduced.add(candidate.name.start);
    return member;
  }

  private bindVariable(name: string, candidate: Candidate, around: Frame): void {
    const isGlobal = (mark: Extent): boolean => holds(around, mark.start) && this.source.textOf(mark) === name;
    if (this.captures.marks.global.some(isGlobal)) return;
    this.introduced.add(candidate.name.start);
    bind(around, name, candidate);
  }

  private memberOf(name: string, candidate: Candidate, home?: Frame, parent?: Frame): Member {
    const owner = closest(home, (frame) => frame.member !== undefined && encloses(frame, candidate))?.member;
    const receiver = candidate.container && containerIn(this.source.textOf(candidate.container));
    const typeName = receiver?.split('.').at(-1) ?? (isTypeOrExtension(home?.member?.kind) ? owner?.name : undefined);
    const { prefix } = candidate;
    const wrappers = wrappersOf(parent);
    const unused = wrappers.filter((wrapper) => !this.usedWrappers.has(wrapper));
    for (const wrapper of unused) this.usedWrappers.add(wrapper);
    return {
      name,
      kind: prefix === undefined ? this.kindOf(name, candidate, typeName) : candidate.kind,
      container: [prefix, receiver].filter(Boolean).join('.') || (owner && qualifiedName(owner)),
      candidate,
      owner,
      local:
        candidate.kind === 'field' && isConstructorFunction(owner) ? owner.local : this.isLocal(name, candidate, home),
      inExport: wrappers.some(({ role }) => role === 'export'),
      start: unused.at(-1)?.start ?? candidate.start,
    };
  }

  /** A function that a factory or a store hands out in an object can be named from anywhere. */
  private isLocal(name: string, { kind }: Candidate, home: Frame | undefined): boolean {
    const around = closest(home, isFunction);
    if (!around) return false;
    return !(isCallable(kind) && this.escaping.get(name)?.some(({ start }) => holds(around, start)));
  }

  private kindOf(name: string, { kind }: Candidate, typeName: string | undefined): DefinitionKind {
    if (kind === 'variable' && /^_*[A-Z][A-Z\d_]+$/.test(name)) return 'constant';
    if (!typeName) return kind;
    if (!isCallable(kind)) return kind === 'variable' ? 'field' : kind;
    const constructorName = this.dialect.constructorsBearTypeName ? typeName : this.dialect.constructorName;
    const isConstructor = kind === 'constructor' || name === constructorName;
    return isConstructor ? 'constructor' : 'method';
  }
}

/** Not every definition around another owns it: in `int a, b` and `typedef struct a {} b`, both stand side by side. */
function encloses(frame: Frame, inner: Candidate): boolean {
  if (!frame.member) return !isWrapper(frame);
  const { name, body } = frame.member.candidate;
  return inner.start >= name.end || (body !== undefined && holds(body, inner.name.start));
}

/** A field belongs to the type around it, or to the type whose constructor assigns it. */
function homeOfField(around: Frame | undefined): Frame | undefined {
  const frame = closest(around, ({ role }) => role !== 'block');
  if (frame?.member?.kind === 'constructor') return closest(frame, ({ member }) => isTypeOrExtension(member?.kind));
  return frame && (!isFunction(frame) || isConstructorFunction(frame.member)) ? frame : undefined;
}

/** Innermost first. */
function wrappersOf(parent: Frame | undefined): Frame[] {
  const wrappers: Frame[] = [];
  for (let frame = parent; frame && isWrapper(frame); frame = frame.parent) wrappers.push(frame);
  return wrappers;
}
