import type { IndexedFile, IndexedSymbol } from '@germane/code-index';
import { type Cause, type Definition, type FileSyntax, lineRange, memoizeWeakly, uniqueBy } from '@germane/core';
import { recordOf } from '@germane/syntax/internal';
import { hasWord } from '../text/words.js';
import type { ChangedFile } from './changed-file.js';
import type { ExaminedChange } from './examined-change.js';
import { type Version, versionOf } from './revisions.js';

/** A name that a file offered before the change, and no longer does. */
export interface LostName {
  readonly changed: ChangedFile;
  /** As it was. A name that the file only passed on, or exported as an alias, stands here as a variable. */
  readonly symbol: IndexedSymbol;
  /** Absent for such a name. */
  readonly version?: Version;
  readonly cause: Cause;
}

export const lostNames = memoizeWeakly((change: ExaminedChange): LostName[] =>
  change.files.flatMap((changed) => {
    const { earlier, diff, spans } = changed;
    if (!earlier) return [];
    const lost = (definition: Definition, version?: Version, line = spans[0]?.startLine ?? 1): LostName => ({
      changed,
      symbol: { ...definition, id: -1, file: earlier.file },
      version,
      cause: { path: diff.path, line },
    });
    const removed = change.revisions.filter((one) => one.changed === changed && !one.after);
    const isMoved = earlier.file.id < 0;
    const definitions = changed.contracts
      .filter(({ now, symbol }) => now === undefined && (symbol.kind !== 'constructor' || isMoved))
      .filter(({ symbol }) => !isOnlyUnparsed(change, changed, symbol))
      .map(({ symbol }) => {
        const revision = removed.find(
          ({ before }) => before?.definition.nameLine === symbol.nameLine && before.definition.name === symbol.name,
        );
        return lost(symbol, revision?.before ?? versionOf(symbol, undefined, earlier.lines), revision?.cause.line);
      });
    const kept = new Set(isMoved ? [] : namesPassedOn(change, earlier.file, change.view.syntax(diff.path)));
    const defined = new Set(earlier.syntax.definitions.filter(({ container }) => !container).map(({ name }) => name));
    const passedOn = uniqueBy(namesPassedOn(change, earlier.file, earlier.syntax), (name) => name)
      .filter((name) => !kept.has(name) && !defined.has(name))
      .map((name) =>
        lost({ name, kind: 'variable', ...lineRange(1), nameLine: 1, signature: lineRange(1), exported: true }),
      );
    return [...definitions, ...passedOn];
  }),
);

/** A definition's line still stands as code, and the parser sees nothing there: it stumbled further up, as on a macro. */
function isOnlyUnparsed(change: ExaminedChange, { file, earlier, diff }: ChangedFile, old: Definition): boolean {
  if (!file || file.path !== earlier?.file.path) return false;
  const lines = diff.hunks.flatMap((hunk) => hunk.lines).filter(({ oldLine }) => oldLine <= old.nameLine);
  const removed = lines.filter(({ kind }) => kind === 'removed');
  if (removed.at(-1)?.oldLine === old.nameLine) return false;
  const line = old.nameLine - removed.length + lines.filter(({ kind }) => kind === 'added').length;
  const isParsed = change.view.syntax(file.path).definitions.some((one) => one.name === old.name);
  return !isParsed && hasWord(change.codeOf(file).linesIn(lineRange(line)), old.name);
}

/** What other files can import from a file, besides its own definitions. */
function namesPassedOn({ names, view }: ExaminedChange, file: IndexedFile, { imports, facts }: FileSyntax): string[] {
  const { passesOnImports, unexportedScope } = recordOf(file.language);
  const imported = imports
    .filter(({ reexport }) => reexport || (passesOnImports && !unexportedScope))
    .flatMap((statement) => {
      if (!statement.wildcard) return statement.names.map(({ name, alias = name }) => alias);
      const sources = names.imports.targetsOf(file.path, statement);
      const offered = sources.flatMap((path) => view.syntax(path).definitions);
      return offered.filter(({ exported, container }) => exported && !container).map(({ name }) => name);
    });
  return [...imported, ...(facts?.exports ?? []).map(({ name }) => name)];
}
