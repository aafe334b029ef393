import type { IndexView } from '@germane/code-index';
import { type DiffLine, type Hunk, hasLine, namesIn, type Span } from '@germane/core';
import type { HunkQuery } from '@germane/search';
import { languageOf } from '@germane/syntax';
import { type ChangedFile, changedLines, isAdded } from './changed-file.js';

const MAX_HUNKS = 300;

/** The first hunks of a change, as the search for related lines takes them. */
export function hunkQueries(view: IndexView, files: readonly ChangedFile[]): HunkQuery[] {
  return files
    .flatMap((changed) => changed.diff.hunks.map((hunk, i) => ({ changed, hunk, span: changed.spans[i] as Span })))
    .slice(0, MAX_HUNKS)
    .map(({ changed, hunk, span }) => hunkQuery(view, changed, hunk, span));
}

function hunkQuery(view: IndexView, changed: ChangedFile, hunk: Hunk, span: Span): HunkQuery {
  const { file, listing, contracts } = changed;
  const textOf = (wanted: DiffLine['kind']): string[] =>
    hunk.lines.filter(({ kind }) => kind === wanted).map(({ text }) => text);
  // A formatter realigns the neighbours of a changed line, and they mean what they did.
  const [before, after] = [textOf('removed'), textOf('added')].map((lines) => new Set(lines.map(withoutSpaces))) as [
    Set<string>,
    Set<string>,
  ];
  const isRealigned = (text: string): boolean => before.has(withoutSpaces(text)) && after.has(withoutSpaces(text));
  const removed = textOf('removed');
  const removedNames = new Set(removed.flatMap(namesIn));
  const symbols = file ? view.symbolsOf(file) : [];
  const touched = symbols.filter(
    ({ nameLine }) =>
      hasLine(span, nameLine) && isAdded(changed, nameLine) && !isRealigned(listing.lines[nameLine - 1] ?? ''),
  );
  const redefined = [
    ...contracts
      .filter(({ symbol, now }) =>
        now === undefined ? removedNames.has(symbol.name) : hasLine(span, symbol.signature.endLine),
      )
      .map(({ symbol }) => symbol.name),
    ...touched.map(({ name }) => name).filter((name) => removedNames.has(name)),
  ];
  const nearby = symbols.filter(({ startLine, endLine }) => startLine <= span.endLine && span.startLine <= endLine);
  const enclosing = changedLines(changed, span).flatMap((line) => nearby.findLast((one) => hasLine(one, line)) ?? []);
  return {
    span,
    language: listing.language,
    isCode: (file ?? languageOf(span.path)).kind === 'code',
    removed,
    added: textOf('added'),
    context: textOf('context'),
    redefined,
    introduced: touched.map(({ name }) => name).filter((name) => !redefined.includes(name)),
    enclosing: [
      ...new Set(enclosing.filter((definition) => !isAdded(changed, definition.nameLine)).map(({ name }) => name)),
    ],
  };
}

function withoutSpaces(text: string): string {
  return text.replace(/\s/g, '');
}
