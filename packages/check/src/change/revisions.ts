import { type Cause, type Definition, groupBy, lineRange, linesIn, qualifiedName } from '@germane/core';
import type { DefinitionFacts } from '@germane/core/internal';
import type { CodeGraph, Entity } from '@germane/symbols/internal';
import { type ChangedFile, changedLines } from './changed-file.js';
import { identityIn, isSame } from './contract-changes.js';

/** One version of a definition. */
export interface Version<D extends Definition = Definition> {
  readonly definition: D;
  readonly facts: DefinitionFacts;
  /** From its first decorator to the line that opens its body. */
  readonly header: string;
  /** Its whole file. */
  readonly lines: readonly string[];
}

/** A definition that a change adds, removes or edits. */
export interface Revision {
  readonly changed: ChangedFile;
  readonly before?: Version;
  readonly after?: Version<Entity>;
  /** Every earlier definition of its name and scope: `before` and its overloads. */
  readonly namesakes: readonly Version[];
  readonly name: string;
  readonly cause: Cause;
}

/** Pairs the definitions of a file's two versions, and keeps the pairs that differ. */
export function revisionsOf(changed: ChangedFile, graph: CodeGraph): Revision[] {
  const { file, earlier, listing, diff } = changed;
  const home = file ?? earlier?.file;
  if (!home || (!earlier && diff.change !== 'added')) return [];
  const byIdentity = <D extends Definition>(versions: Version<D>[]): Map<string, Version<D>[]> =>
    groupBy(
      versions.filter(({ definition }) => !definition.local && definition.kind !== 'extension'),
      ({ definition }) => identityIn(home)(definition),
    );
  const old = byIdentity(
    earlier?.syntax.definitions.map((one, i) => versionOf(one, earlier.syntax.facts?.definitions[i], earlier.lines)) ??
      [],
  );
  const current = byIdentity(
    file ? graph.entities.all(file).map((one) => versionOf(one, graph.entities.factsOf(one), listing.lines)) : [],
  );
  return [...new Set([...old.keys(), ...current.keys()])].flatMap((identity) => {
    const namesakes = old.get(identity) ?? [];
    return paired(namesakes, current.get(identity) ?? [])
      .filter(([before, after]) => !before || !after || isEdited(changed, before, after))
      .map(([before, after]): Revision => {
        const { definition } = (after ?? before) as Version;
        const line = after ? definition.nameLine : lineNow(changed, definition.nameLine);
        return { changed, before, after, namesakes, name: qualifiedName(definition), cause: { path: diff.path, line } };
      });
  });
}

export function versionOf<D extends Definition>(
  definition: D,
  facts: DefinitionFacts | undefined,
  lines: readonly string[],
): Version<D> {
  const header = linesIn(lines, lineRange(definition.startLine, definition.signature.endLine));
  return { definition, facts: facts ?? {}, header: header.map((line) => line.trim()).join('\n'), lines };
}

/** With its doc comment. */
export function textOf({ definition: { doc, startLine, endLine }, lines }: Version): string {
  return linesIn(lines, lineRange(Math.min(startLine, doc?.startLine ?? startLine), endLine)).join('\n');
}

export function hasNewHeader({ before, after }: Revision): boolean {
  return before !== undefined && after !== undefined && !isSame(before.header, after.header);
}

/** Overloads with the same header belong together, and the rest pair up in order. */
function paired(
  old: readonly Version[],
  current: readonly Version<Entity>[],
): [Version | undefined, Version<Entity> | undefined][] {
  const left = [...old];
  const take = (at: number): Version | undefined => (at < 0 ? undefined : left.splice(at, 1)[0]);
  const same = current.map(({ header }) => take(left.findIndex((one) => one.header === header)));
  const pairs = current.map((after, i): [Version | undefined, Version<Entity>] => [same[i] ?? take(0), after]);
  return [...pairs, ...left.map((before): [Version, undefined] => [before, undefined])];
}

function isEdited(changed: ChangedFile, before: Version, after: Version): boolean {
  const { doc, startLine, endLine } = after.definition;
  const isTouched = changedLines(changed, lineRange(Math.min(startLine, doc?.startLine ?? startLine), endLine + 1));
  return isTouched.length > 0 && textOf(before) !== textOf(after);
}

/** Where a removed line stood, in the new version's numbering. */
function lineNow({ diff }: ChangedFile, oldLine: number): number {
  const removed = diff.hunks.flatMap(({ lines }) => lines).find((line) => line.oldLine >= oldLine);
  return diff.change === 'deleted' ? oldLine : Math.max(1, removed?.newLine ?? oldLine);
}
