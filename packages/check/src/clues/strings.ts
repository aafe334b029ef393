import { type Cause, type DiffLine, uniqueBy, wordsOf } from '@germane/core';
import { isComment } from '@germane/search/internal';
import type { ExaminedChange } from '../change/examined-change.js';
import { lostNames } from '../change/lost-names.js';
import { type FoundLine, hasWord, linesWith, wordPattern } from '../text/words.js';
import { cluesAt, type ExplainedClue } from './clue.js';

const MAX_STRINGS = 60;
const MAX_CHUNKS = 300;
/** A string on more lines than this is a common word, and no name of anything. */
const MAX_LINES = 25;
const MIN_LENGTH = 4;

/** A string without spaces, up to any placeholder: `/users/` for `"/users/<id>"`. */
const QUOTED = /(["'`])([^\s"'`<{$%*]+?)(?:(?:[<{$%*]|(?<=\/):)[^\s"'`]*)?\1/g;
/** A key of a settings file, or a target of a makefile. */
const KEY = /^\s*(?:export\s+|ENV\s+|ARG\s+|-\s+)?([\w.-]+)\s*[:=]/;
/** An environment variable that is read as a property, or by a shell. */
const VARIABLE = /(?<=\benv\.|\$\{?)[A-Z][A-Z\d_]+\b/g;
const IMPORT = /^\s*(?:import|from|use|#\s*include)\b|\bfrom ["']|\brequire\(/;
/** What records the past is right to keep an old name. */
const HISTORY = /(?:^|\/)(?:change(?:s|log)|history|news|releases?|migrations?)\b|\.lock$|-lock\./i;

interface Dropped {
  readonly text: string;
  readonly cause: Cause;
  /** It named a definition, so its uses in code are the graph's to find. */
  readonly isDefinition?: true;
}

/** The lines, in any kind of file, that still hold a string, a key or a name that the change drops. */
export function stringClues(change: ExaminedChange): ExplainedClue[] {
  const added = change.files.flatMap(({ diff }) =>
    diff.hunks.flatMap(({ lines }) => lines.filter(({ kind }) => kind === 'added')),
  );
  const addedText = added.map(({ text }) => text).join('\n');
  const candidates = [...droppedNames(change), ...droppedStrings(change)].filter(
    ({ text }) => text.length >= MIN_LENGTH,
  );
  const isKept = ({ text, isDefinition }: Dropped): boolean =>
    isDefinition
      ? change.view.countNamed(text) > 0
      : new RegExp(`${wordPattern(text).source}(?![/.-]\\w)`).test(addedText);
  return uniqueBy(candidates, ({ text }) => text)
    .filter((dropped) => !isKept(dropped))
    .slice(0, MAX_STRINGS)
    .flatMap((dropped) => {
      const found = linesWith(change.view, dropped.text, MAX_CHUNKS).filter((line) =>
        isLeftBehind(change, dropped, line),
      );
      const reason = `it still has ${dropped.text}, which the change ${dropped.isDefinition ? 'removes' : 'drops'}`;
      return found.length > MAX_LINES ? [] : cluesAt(found, 'string', { kind: 'string', reason, cause: dropped.cause });
    });
}

function droppedNames(change: ExaminedChange): Dropped[] {
  const definitions = lostNames(change).filter(({ version, symbol }) => version && symbol.file.role !== 'test');
  const files = change.files.filter(({ diff }) => diff.change === 'deleted' || diff.change === 'renamed');
  return [
    ...definitions.map(({ symbol, cause }): Dropped => ({ text: symbol.name, cause, isDefinition: true })),
    ...files.map(({ diff }) => ({
      text: (diff.oldPath ?? diff.path).split('/').slice(-2).join('/'),
      cause: { path: diff.path, line: 1 },
    })),
  ];
}

function droppedStrings({ files }: ExaminedChange): Dropped[] {
  return files.flatMap(({ diff, file, earlier }) => {
    if (!file || file.kind === 'prose' || file.role === 'test' || HISTORY.test(diff.path)) return [];
    const hasKeys = !earlier?.syntax.references.length;
    const stringsIn = ({ text, newLine: line }: DiffLine): Dropped[] => {
      const quoted = [...text.matchAll(QUOTED)].map((match) => match[2] as string);
      const key = hasKeys ? (KEY.exec(text)?.[1] ?? []) : [];
      return quoted
        .concat(key, text.match(VARIABLE) ?? [])
        .map((found) => ({ text: found, cause: { path: diff.path, line } }));
    };
    return diff.hunks
      .flatMap(({ lines }) => lines)
      .filter(({ kind, text }) => kind === 'removed' && !isComment(text) && !IMPORT.test(text))
      .flatMap(stringsIn)
      .filter(({ text }) => /\p{L}{2}/u.test(text));
  });
}

function isLeftBehind(
  change: ExaminedChange,
  { text: dropped, isDefinition }: Dropped,
  { file, line, text }: FoundLine,
): boolean {
  if (HISTORY.test(file.path) || IMPORT.test(text) || change.isAdded(file.path, line)) return false;
  const isCode = change.view.namesReferredTo(file).size > 0;
  const isQuoted = [...text.matchAll(/(["'`])[^\s"'`]+\1|\{[{%].*?[}%]\}/g)].some(([string]) =>
    hasWord(string, dropped),
  );
  // A plain word means the string only in quotes, in a template's braces, or after a command that runs it.
  const isRun = new RegExp(`\\b(?:run|make|yarn|pnpm|just) ${wordPattern(dropped).source}`).test(text);
  const isDistinctive = wordsOf(dropped).length > 1 || /^[/-]|^[A-Z]+$/.test(dropped);
  return isQuoted || isRun || (isDistinctive && !(isCode && isDefinition));
}
