import { hasLine, isCallable, linesIn, roleOf, uniqueBy } from '@germane/core';
import type { Entity } from '@germane/symbols/internal';
import type { ExaminedChange } from '../change/examined-change.js';
import { hasNewHeader, type Revision } from '../change/revisions.js';
import { signatureChange } from '../change/signature-changes.js';
import { cluesAt, type ExplainedClue } from './clue.js';

/** With more definitions than this, a name is a convention, and its bearers are no twins. */
const MAX_NAMESAKES = 20;
const MAX_FUNCTIONS = 40;
/** The share of a function's lines that its twin must have too. */
const MIN_LIKENESS = 0.4;

/** The other versions of a changed function: its prototype, its port to another platform, its async form. */
export function twinClues(change: ExaminedChange): ExplainedClue[] {
  const edited = change.revisions.filter(
    ({ before, after, cause }) => before && isCallable(after?.definition.kind) && roleOf(cause.path) !== 'test',
  );
  return edited.slice(0, MAX_FUNCTIONS).flatMap((revision) => {
    const { before, after, name, cause } = revision;
    if (!before || !after) return [];
    const untouched = namesakesOf(change, after.definition).filter(
      (one) => !change.revisions.some((other) => other.after?.definition === one),
    );
    const news = hasNewHeader(revision) && signatureChange(before, after);
    const stale = untouched.filter(
      (one) =>
        news &&
        change.graph.entities.factsOf(one).parameters?.length === before.facts.parameters?.length &&
        (one.kind !== 'constructor' || one.container === after.definition.container),
    );
    const headers = stale.map(({ file, nameLine }) => ({ file, line: nameLine }));
    const copies = untouched.flatMap((twin) => placeOfEdit(change, revision, twin) ?? []);
    return [
      ...cluesAt(headers, 'namesake', {
        kind: 'twin',
        reason: `it is another version of ${name}, which ${news}`,
        cause,
      }),
      ...cluesAt(copies, 'twin', { kind: 'twin', reason: `it is a twin of ${name}, without the same edit`, cause }),
    ];
  });
}

function namesakesOf({ view, graph }: ExaminedChange, entity: Entity): Entity[] {
  const plain = entity.name
    .replace(/^a?sync_?|_?a?sync$/i, '')
    .replace(/^./, (first) => (/^\p{Lu}/u.test(entity.name) ? first : first.toLowerCase()));
  const capital = plain.replace(/^./, (first) => first.toUpperCase());
  const spellings = [
    entity.name,
    plain,
    `a${plain}`,
    plain.replace(/^a/, ''),
    `async_${plain}`,
    `async${capital}`,
    ...['Async', 'Sync', '_async', '_sync'].map((end) => plain + end),
  ];
  return uniqueBy(spellings, (name) => name)
    .filter((name) => view.countNamed(name) <= MAX_NAMESAKES)
    .flatMap((name) => graph.entities.everywhere(name, entity.file))
    .filter((one) => one !== entity && isCallable(one.kind) && !one.local);
}

/** The twin's version of the first line that the change removed, or else of the line before the first that it added. */
function placeOfEdit(
  { view }: ExaminedChange,
  { before, changed }: Revision,
  twin: Entity,
): { file: Entity['file']; line: number } | undefined {
  if (!before) return undefined;
  const own = linesIn(view.lines(twin.file.path), twin).map(essenceOf);
  const old = linesIn(before.lines, before.definition)
    .map(essenceOf)
    .filter(({ length }) => length > 3);
  if (old.filter((line) => own.includes(line)).length < MIN_LIKENESS * old.length) return undefined;
  const lines = changed.diff.hunks
    .flatMap((hunk) => hunk.lines)
    .filter(({ oldLine }) => hasLine(before.definition, oldLine));
  const anchors = [
    ...lines.filter(({ kind }) => kind === 'removed'),
    ...lines.filter((line, i) => line.kind === 'context' && [lines[i + 1]?.kind, lines[i - 1]?.kind].includes('added')),
  ];
  const at = anchors
    .map(({ text }) => essenceOf(text))
    .filter(({ length }) => length > 3)
    .map((text) => own.indexOf(text))
    .find((index) => index >= 0);
  return at === undefined ? undefined : { file: twin.file, line: twin.startLine + at };
}

function essenceOf(line: string): string {
  return line.replace(/_?a?sync_?|\.?await|\s/gi, '');
}
