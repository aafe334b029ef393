import { type Cause, type Definition, groupBy, isCallable, isType } from '@germane/core';
import type { Entity } from '@germane/symbols/internal';
import { subtypesOf } from '../proofs/implementers.js';
import type { ExaminedChange } from './examined-change.js';
import { type Revision, textOf, type Version } from './revisions.js';

/** A set of alternatives that has grown: an enum, a run of constants, a sealed type or a union of strings. */
export interface NewVariants {
  /** Absent for constants that merely stand together. */
  readonly type?: Entity;
  readonly added: readonly string[];
  /** The older alternatives, as code spells them. A string is without its quotes. */
  readonly others: readonly string[];
  /** Their definitions, unless they are strings. */
  readonly entities: readonly Entity[];
  readonly cause: Cause;
}

/** Constants with no more than this many lines between them belong together. */
const MAX_GAP = 3;
const STRING = /(["'])([\w./-]+)\1/g;

export function newVariants(change: ExaminedChange): NewVariants[] {
  const added = change.revisions.filter(({ before, after }) => after && !before);
  const isNew = new Set(added.map(({ after }) => after?.definition));
  const sets = added.flatMap((revision) => {
    const set = alternativesOf(change, revision.after?.definition as Entity);
    return set && !isNew.has(set.type) ? { ...set, cause: revision.cause } : [];
  });
  const named = [...groupBy(sets, ({ all }) => all[0]).values()].map(([set]): NewVariants => {
    const { type, all, cause } = set as (typeof sets)[number];
    const entities = all.filter((one) => !isNew.has(one));
    const namesOf = (some: Entity[]): string[] => some.map(({ name }) => name);
    return { type, added: namesOf(all.filter((one) => isNew.has(one))), others: namesOf(entities), entities, cause };
  });
  return [...named, ...change.revisions.flatMap((one) => grownUnion(change, one) ?? [])].filter(
    ({ others }) => others.length > 0,
  );
}

function alternativesOf(change: ExaminedChange, variant: Entity): { type?: Entity; all: Entity[] } | undefined {
  const { entities, hierarchy } = change.graph;
  if (isType(variant.kind)) {
    const [parent] = hierarchy.ancestorsOf(variant);
    if (parent?.is !== 'instance' || !/\bsealed\b/.test(change.versionOf(parent.type).header)) return undefined;
    const all = subtypesOf(change, parent.type).filter(({ supertypes }) => supertypes?.includes(parent.type.name));
    return { type: parent.type, all };
  }
  const type = entities.parentOf(variant);
  const isLikeIt = ({ kind }: Definition): boolean => kind === variant.kind && !isCallable(kind);
  if (type?.supertypes?.some((name) => name.endsWith('Enum')) || (type?.kind === 'enum' && variant.kind === 'constant'))
    return isLikeIt(variant) ? { type, all: entities.children(type).filter(isLikeIt) } : undefined;
  if (variant.kind !== 'constant') return undefined;
  const runs: Entity[][] = [];
  for (const constant of entities
    .all(variant.file)
    .filter((one) => isLikeIt(one) && one.container === variant.container)) {
    const last = runs.at(-1);
    if (last && constant.startLine - (last.at(-1) as Entity).endLine <= MAX_GAP) last.push(constant);
    else runs.push([constant]);
  }
  return { all: runs.find((run) => run.includes(variant)) ?? [] };
}

/** `'a' | 'b'`, or `A | B` where a string in each tells them apart. */
function grownUnion(change: ExaminedChange, { before, after, changed, cause }: Revision): NewVariants | undefined {
  if (!before || !after || !/\||\bLiteral\[/.test(textOf(after))) return undefined;
  if (after.definition.kind !== 'type' && !textOf(after).includes('Literal[')) return undefined;
  const stringsOf = ({ definition, lines }: Version, all: readonly Definition[]): string[] => {
    const code = change.bareCode(lines);
    const text = code.linesIn(definition);
    const members = all.filter(
      (one) => one !== definition && isType(one.kind) && new RegExp(`[=|]\\s*${one.name}\\b`).test(text),
    );
    const tags = members.map((one) => /:\s*["'].*/.exec(code.linesIn(one))?.[0] ?? '');
    return [...new Set([...[text, ...tags].join().matchAll(STRING)].map((match) => match[2] as string))];
  };
  const old = stringsOf(before, changed.earlier?.syntax.definitions ?? []);
  const current = stringsOf(after, change.view.syntax(after.definition.file.path).definitions);
  const added = current.filter((one) => !old.includes(one));
  const others = current.filter((one) => old.includes(one));
  return added.length > 0 ? { type: after.definition, added, others, entities: [], cause } : undefined;
}
