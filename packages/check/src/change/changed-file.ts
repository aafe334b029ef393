import { isSide, otherSide } from '@germane/changes/internal';
import type { IndexedFile, IndexView } from '@germane/code-index';
import {
  type FileDiff,
  type FileSyntax,
  type LineRange,
  type Listing,
  lineCount,
  roleOf,
  type Span,
} from '@germane/core';
import { languageOf } from '@germane/syntax';
import { type ContractChange, contractChanges } from './contract-changes.js';
import { diffListing, rangeOf } from './diff-listing.js';

export interface ChangedFile {
  readonly diff: FileDiff;
  /** Absent if the file is deleted or not indexed, or if the snapshot holds another version of it. */
  readonly file?: IndexedFile;
  readonly listing: Listing;
  /** One for each hunk. */
  readonly spans: readonly Span[];
  readonly contracts: readonly ContractChange[];
  /** The version before the change, for a file of code that had one. */
  readonly earlier?: EarlierFile;
}

export interface EarlierFile {
  /** Its id is -1 if no file has its path now. */
  readonly file: IndexedFile;
  readonly lines: readonly string[];
  readonly syntax: FileSyntax;
}

export type Parse = (text: string, language: string) => Promise<FileSyntax>;

/** Pairs each file's diff with the indexed file, and works out which definitions it changes or removes. */
export async function examineFiles(diffs: readonly FileDiff[], view: IndexView, parse: Parse): Promise<ChangedFile[]> {
  const files: ChangedFile[] = [];
  for (const diff of diffs) {
    const indexed = diff.change === 'deleted' ? undefined : view.file(diff.path);
    const file = indexed && isSide(view.lines(diff.path), 'new', diff) ? indexed : undefined;
    const listing = diffListing(diff, file?.language ?? languageOf(diff.path).id, file && view.lines(diff.path));
    const spans = diff.hunks.map((hunk) => ({ path: diff.path, ...rangeOf(hunk, diff) }));
    const earlier = await earlierVersion(diff, file, view, parse);
    const after = file && { file, lines: view.lines(file.path), definitions: view.symbolsOf(file) };
    const contracts = earlier ? contractChanges({ ...earlier, definitions: earlier.syntax.definitions }, after) : [];
    files.push({ diff, file, listing, spans, contracts, earlier });
  }
  return files;
}

async function earlierVersion(
  diff: FileDiff,
  file: IndexedFile | undefined,
  view: IndexView,
  parse: Parse,
): Promise<EarlierFile | undefined> {
  const differs =
    diff.change === 'renamed' || diff.hunks.some(({ lines }) => lines.some(({ kind }) => kind !== 'context'));
  if (!differs || diff.change === 'added' || diff.change === 'copied' || (!file && diff.change !== 'deleted'))
    return undefined;
  const path = diff.oldPath ?? diff.path;
  const lines = otherSide(file ? view.lines(file.path) : [], 'new', diff);
  const text = `${lines.join('\n')}\n`;
  const { id: language, kind } = languageOf(path, text);
  if (kind !== 'code') return undefined;
  const syntax = await parse(text, language);
  const described = { path, language, kind, role: roleOf(path), package: syntax.packageName ?? null };
  return {
    file: view.file(path) ?? { id: -1, ...described, lines: lines.length, chunks: 0, definitions: 0 },
    lines,
    syntax,
  };
}

export function isAdded({ listing }: ChangedFile, line: number): boolean {
  return listing.marks?.get(line) === 'added';
}

/** The lines that were added, and those that stand where others were removed. */
export function changedLines({ listing }: ChangedFile, within?: LineRange): number[] {
  const { marks, removed } = listing;
  if (!within) return [...new Set([...(marks?.keys() ?? []), ...(removed?.keys() ?? [])])].sort((a, b) => a - b);
  const lines = Array.from({ length: lineCount(within) }, (_, i) => within.startLine + i);
  return lines.filter((line) => marks?.has(line) || removed?.has(line));
}
