import type { ChangedFile } from '@germane/check/internal';
import { groupBy, type Hunk, hasLine, namesIn, overlaps, roleOf, type Span } from '@germane/core';
import { isComment } from '@germane/core/internal';
import type { CodeReader } from '../code-reader.js';
import { HUNKS } from '../weights.js';

interface Edit {
  readonly changed: ChangedFile;
  readonly span: Span;
  readonly hunk: Hunk;
  /** The names on its added and removed lines. */
  readonly names: ReadonlySet<string>;
  /** The names that it brings in and takes out. Hunks with the same make the same mechanical edit. */
  readonly exchange: string;
}

/** Orders the hunks of a diff that does not fit: source before tests, and in each the core of the change before its edges. */
export function hunkImportance(code: CodeReader, files: readonly ChangedFile[]): Map<Span, number> {
  const edits = files.flatMap((changed) => changed.spans.map((span, i) => editOf(changed, span, i)));
  const alike = groupBy(edits, ({ exchange }) => exchange);
  const naming = groupBy(
    edits.flatMap((edit) => [...edit.names].map((name) => ({ name, edit }))),
    ({ name }) => name,
  );
  const isCore = ({ changed: { file, contracts }, span }: Edit): boolean =>
    contracts.some(({ symbol, now }) => now !== undefined && hasLine(span, symbol.nameLine)) ||
    (file ? code.symbolsOf(file) : []).some(
      (symbol) =>
        symbol.kind !== 'field' &&
        (hasLine(span, symbol.nameLine) || code.enclosing(symbol.file, span).at(-1)?.name === symbol.name) &&
        naming.get(symbol.name)?.some(({ edit }) => edit.span.path !== span.path || !overlaps(edit.span, symbol)),
    );
  const partOf = (edit: Edit): keyof typeof HUNKS.part => {
    if (!changesCode(code, edit)) return 'edge';
    if (isCore(edit)) return 'core';
    return edit.exchange && alike.get(edit.exchange)?.[0] !== edit ? 'edge' : 'ordinary';
  };
  return new Map(
    edits.map((edit) => {
      const size = HUNKS.size * Math.tanh(edit.hunk.lines.length / HUNKS.largeLines);
      return [edit.span, HUNKS.file[kindOf(edit.changed)] + HUNKS.part[partOf(edit)] - size];
    }),
  );
}

function editOf(changed: ChangedFile, span: Span, index: number): Edit {
  const hunk = changed.diff.hunks[index] as Hunk;
  const namesOn = (side: string): Set<string> =>
    new Set(hunk.lines.flatMap(({ kind, text }) => (kind === side ? namesIn(text) : [])));
  const [added, removed] = [namesOn('added'), namesOn('removed')];
  const names = new Set([...added, ...removed]);
  const exchanged = [...names].filter((name) => added.has(name) !== removed.has(name));
  return { changed, span, hunk, names, exchange: exchanged.sort().join(' ') };
}

/** Imports, comments and blank lines follow from the rest. */
function changesCode(code: CodeReader, { changed: { file }, hunk }: Edit): boolean {
  const imports = file ? code.syntax(file.path).imports : [];
  return hunk.lines.some(
    ({ kind, text, newLine }) =>
      kind !== 'context' && text.trim() && !isComment(text) && !imports.some((one) => hasLine(one, newLine)),
  );
}

function kindOf({ diff, file }: ChangedFile): keyof typeof HUNKS.file {
  if (diff.change === 'deleted' || (file && file.kind !== 'code')) return 'deletedOrNotCode';
  return roleOf(diff.path) === 'source' ? 'source' : 'otherCode';
}
