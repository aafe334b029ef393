import { type Definition, type FileSyntax, hasLine, isCallable, type LineRange, qualifiedName } from '@germane/core';
import { languageOf, parseSource } from '@germane/syntax';
import type { Row } from '../reply/edit.js';
import { indentOf, isBlank } from '../reply/lines.js';
import { align, counterparts, wordsIn } from './align.js';
import { isCode } from './comments.js';
import type { Draft } from './draft.js';
import { occurrences } from './locate.js';

/** Whether a file holds these lines already, so that a block of them only quotes it. */
export function holdsLines({ lines }: Pick<Draft, 'lines'>, quoted: readonly string[]): boolean {
  const trimmed = (texts: readonly string[]): string[] => texts.map((text) => text.trim()).filter(Boolean);
  const views = [lines.map(({ text }) => text), lines.map(({ shown }) => shown)];
  return views.some((view) => occurrences(trimmed(view), trimmed(quoted)).length > 0);
}

/** What a file loses if some lines replace all of it. */
export interface Loss {
  readonly what: string;
  /** It is the kind of loss that comes of taking a part of a file for the whole. */
  readonly suggestsPart: boolean;
}

/** What the file loses if `fresh` replaces it. Undefined if nothing worth a warning. */
export async function lossTo(draft: Draft, fresh: readonly string[], path: string): Promise<Loss | undefined> {
  const old = draft.lines.map(({ shown }) => shown);
  const language = languageOf(path, draft.before).id;
  const before = await parseSource(old.join('\n'), language);
  const after = await parseSource(fresh.join('\n'), language);
  const [oldNames, newNames] = [namesOf(before.definitions), namesOf(after.definitions)];
  const gone = [...oldNames].filter((name) => !newNames.has(name));
  const isRename = gone.length < oldNames.size / 2 && newNames.size >= oldNames.size;
  const part = (what: string): Loss => ({ what, suggestsPart: true });
  if (gone.length > 0 && !isRename) return part(gone.slice(0, 3).join(', ') + (gone.length > 3 ? ' and more' : ''));

  const pairs = counterparts(old, fresh);
  const telling = [...old.keys()].filter((i) => wordsIn(old[i] ?? '').length > 0);
  const lost = telling.filter((i) => !pairs.has(i));
  const count = `${lost.length} of its ${telling.length} lines`;
  const functions = before.definitions.filter(({ kind }) => isCallable(kind));
  const keptShare = 1 - lost.length / telling.length;
  // A file's only function may be rewritten entirely. Several functions with few of their lines left are an outline.
  const leastShare = [1 / 2, 0][functions.length] ?? 1 / 4;
  if (keptShare < leastShare || startsDeeper(fresh, old)) return part(count);

  const provided = new Set([...importedWords(fresh, after), ...after.definitions.map(({ name }) => name)]);
  const used = new Set(fresh.filter(isCode).flatMap(wordsIn));
  const orphan = importedWords(old, before).find((name) => used.has(name) && !provided.has(name));
  if (orphan) return part(`the import of ${orphan}`);

  const [oldLast = '', newLast = ''] = [old, fresh].map((lines) => lines.findLast((line) => wordsIn(line).length > 0));
  if (oldLast !== newLast && !fresh.includes(oldLast) && fresh.length < old.length && old.includes(newLast))
    return part('its last lines');
  // A function's body may be written anew, and an import may go with its last use.
  const outside = lost.filter((i) => !isIn(functions, i) && !isIn(before.imports, i));
  const [rows, reworded] = [align(old, fresh), new Set(pairs.values())];
  // A data file may lose one line from its middle: that is an edit, since an excerpt would lack more.
  if (dropsStretch(rows, new Set(outside), reworded, Number(before.definitions.length === 0))) return part(count);
  return dropsStretch(rows, new Set(lost), reworded, 2) ? { what: count, suggestsPart: false } : undefined;
}

function isIn(ranges: readonly LineRange[], index: number): boolean {
  return ranges.some((range) => hasLine(range, index + 1));
}

function importedWords(lines: readonly string[], { imports }: FileSyntax): string[] {
  const words = lines.filter((_, i) => isIn(imports, i)).flatMap(wordsIn);
  return words.filter((word) => !/^(?:from|as|type|use|const)$/.test(word));
}

function namesOf(definitions: readonly Definition[]): Set<string> {
  return new Set(definitions.filter(({ local, kind }) => !local && kind !== 'field').map(qualifiedName));
}

function startsDeeper(fresh: readonly string[], old: readonly string[]): boolean {
  const firstIndent = (lines: readonly string[]): number => indentOf(lines.find((line) => !isBlank(line)) ?? '').length;
  return firstIndent(fresh) > firstIndent(old);
}

/**
 * Whether `lost` lines go with fewer new ones in their place, by more than `slack`, or by one less at either end of the
 * file. A `reworded` line is not new.
 */
function dropsStretch(
  rows: readonly Row[],
  lost: ReadonlySet<number>,
  reworded: ReadonlySet<number>,
  slack: number,
): boolean {
  let [oldIndex, newIndex, balance, allowed] = [0, 0, 0, Math.max(0, slack - 1)];
  for (const { mark, text } of rows) {
    const isTelling = wordsIn(text).length > 0;
    if (mark !== '+' && lost.has(oldIndex++)) balance++;
    if (mark !== '-' && !reworded.has(newIndex++) && isTelling) balance--;
    if (mark !== ' ' || !isTelling) continue;
    if (balance > allowed) return true;
    [balance, allowed] = [0, slack];
  }
  return balance > Math.max(0, slack - 1);
}
