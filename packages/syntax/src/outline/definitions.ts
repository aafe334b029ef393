import { type Definition, groupBy, type LineRange } from '@germane/core';
import { type Extent, regionOf } from '../extents.js';
import { closest, isTypeOrExtension, type Member } from './frames.js';
import type { ParsedText } from './parsed-text.js';
import { supertypesIn } from './type-names.js';

/** In order, each with the member that it was made from. */
export function definitionsOf(outline: ParsedText): { definition: Definition; member: Member }[] {
  const describer = new Describer(outline);
  const definitions: { definition: Definition; member: Member }[] = [];
  const lastIn = new Map<Member | undefined, number>();
  for (const member of outline.nesting.members) {
    const definition = describer.describe(member);
    const index = lastIn.get(member.owner) ?? -1;
    const previous = member.candidate.clause ? definitions[index]?.definition : undefined;
    if (previous?.name === member.name && previous.kind === member.kind && !previous.declaration) {
      definitions[index] = { definition: { ...previous, endLine: definition.endLine }, member };
    } else {
      lastIn.set(member.owner, definitions.push({ definition, member }) - 1);
    }
  }
  return definitions.sort((a, b) => a.definition.startLine - b.definition.startLine);
}

type MarksByMember = Map<Member | undefined, Extent[]>;

/** Turns members into plain data. Owners must come before their members. */
class Describer {
  private readonly described = new Map<Member, Definition>();
  private readonly docs: MarksByMember;
  private readonly supertypes: MarksByMember;
  private readonly labels: MarksByMember;
  private readonly exportedNames: ReadonlySet<string>;
  private readonly isPrivate: (offset: number) => boolean;

  constructor(private readonly outline: ParsedText) {
    const { captures, source, nesting } = outline;
    const byMember = (marks: readonly Extent[]): MarksByMember =>
      groupBy(marks, ({ start }) => closest(nesting.frames.at(start), ({ role }) => role === 'definition')?.member);
    this.isPrivate = regionOf(captures.marks.private);
    this.docs = byMember(captures.marks.doc);
    this.supertypes = byMember(captures.marks.supertypes);
    this.labels = byMember(captures.marks.access);
    this.exportedNames = new Set(captures.marks.exported.map((mark) => source.textOf(mark)));
  }

  describe(member: Member): Definition {
    const { source, headers } = this.outline;
    const { name, kind, container, candidate, local } = member;
    const lines = source.linesOf({ start: headers.startOf(member), end: candidate.end });
    const doc = this.docOf(member, lines.startLine);
    const supertypes = this.supertypesOf(member);
    const definition: Definition = {
      name,
      kind,
      container: container || undefined,
      startLine: lines.startLine,
      endLine: lines.endLine,
      nameLine: source.lineAt(candidate.name.start),
      signature: headers.signatureOf(member),
      doc,
      exported: !local && !this.isPrivate(candidate.start) && this.isExported(member),
      local: local || undefined,
      declaration: candidate.declaration || undefined,
      supertypes: supertypes.length > 0 ? supertypes : undefined,
    };
    this.described.set(member, definition);
    return definition;
  }

  private docOf(member: Member, startLine: number): LineRange | undefined {
    const docstring = this.docs.get(member)?.[0];
    if (docstring) return this.outline.source.linesOf(docstring);
    const owner = member.owner && this.described.get(member.owner);
    return owner?.startLine === startLine ? undefined : this.outline.headers.commentAbove(startLine);
  }

  private supertypesOf(member: Member): string[] {
    const clauses =
      isTypeOrExtension(member.kind) || member.kind === 'module' ? (this.supertypes.get(member) ?? []) : [];
    if (clauses.length === 0) return [];
    return [...new Set(clauses.flatMap((clause) => supertypesIn(this.outline.source.textOf(clause))))];
  }

  private isExported(member: Member): boolean {
    const { source, headers, dialect, captures } = this.outline;
    const { name, kind, container, candidate, owner } = member;
    const label = this.labels.get(owner)?.findLast(({ start }) => start < candidate.start);
    const start = Math.max(headers.ownStartOf(member), candidate.name.start - LONGEST_HEADER);
    return dialect.isExported({
      name,
      kind,
      container,
      header: source.textOf({ start, end: candidate.name.start }),
      owner: owner && this.described.get(owner),
      access: label && source.textOf(label),
      listed: member.inExport || this.exportedNames.has(name),
      file: {
        hasExports: captures.marks.export.length + this.exportedNames.size > 0,
        hasImports: captures.marks.import.length > 0,
      },
    });
  }
}

/** In characters. It keeps a statement that declares thousands of names from being read once for each. */
const LONGEST_HEADER = 500;
