import { type DiffLine, type Hunk, hasLine, lineRange, namesIn, type Span } from '@germane/core';
import type { ChangeQuery, HunkQuery } from '@germane/search';
import { languageOf } from '@germane/syntax';
import type { CodeReader } from '../code-reader.js';
import type { ReviewRequest } from '../context-source.js';
import { type ChangedFile, changedLines, isAdded } from './change-under-review.js';

const MAX_HUNKS = 300;

export async function changeQuery({ code, change }: ReviewRequest): Promise<ChangeQuery> {
  const hunks = change.files.flatMap((changed) => hunkQueries(code, changed)).slice(0, MAX_HUNKS);
  return { hunks, history: ((await change.history) ?? []).map(({ paths }) => paths) };
}

function hunkQueries(code: CodeReader, changed: ChangedFile): HunkQuery[] {
  return changed.diff.hunks.slice(0, MAX_HUNKS).flatMap((hunk, i) => {
    const span = changed.spans[i];
    return span ? [hunkQuery(code, changed, hunk, span)] : [];
  });
}

function hunkQuery(code: CodeReader, changed: ChangedFile, hunk: Hunk, span: Span): HunkQuery {
  const { file, listing, contracts } = changed;
  const textOf = (wanted: DiffLine['kind']): string[] =>
    hunk.lines.filter(({ kind }) => kind === wanted).map(({ text }) => text);
  const removed = textOf('removed');
  const removedNames = new Set(removed.flatMap(namesIn));
  const touched = (file ? code.symbolsOf(file) : []).filter(
    ({ nameLine }) => hasLine(span, nameLine) && isAdded(changed, nameLine),
  );
  const redefined = [
    ...contracts
      .filter(({ symbol, now }) =>
        now === undefined ? removedNames.has(symbol.name) : hasLine(span, symbol.signature.endLine),
      )
      .map(({ symbol }) => symbol.name),
    ...touched.map(({ name }) => name).filter((name) => removedNames.has(name)),
  ];
  const enclosing = file
    ? changedLines(changed, span).flatMap((line) =>
        code
          .enclosing(file, lineRange(line))
          .filter(({ local }) => !local)
          .slice(-1),
      )
    : [];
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
