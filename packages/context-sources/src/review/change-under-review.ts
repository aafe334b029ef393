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
import type { Commit } from '@germane/workspace';
import { type ContractChange, contractChanges } from './contract-changes.js';
import { diffListing, rangeOf } from './diff-listing.js';

export interface ChangeUnderReview {
  readonly files: readonly ChangedFile[];
  /** The whole change, where `files` are one part of it. */
  readonly whole?: readonly ChangedFile[];
  /** The commits before it, the newest first. Undefined where there is no history. */
  readonly history: Promise<readonly Commit[] | undefined>;
}

export interface ChangedFile {
  readonly diff: FileDiff;
  /** Absent if the file is deleted or not indexed, or if the snapshot holds another version of it. */
  readonly file?: IndexedFile;
  readonly listing: Listing;
  /** One for each hunk. */
  readonly spans: readonly Span[];
  readonly contracts: readonly ContractChange[];
}

export type Parse = (text: string, language: string) => Promise<FileSyntax>;

/** Only this many files have their old version parsed. */
const MAX_FILES_COMPARED = 200;

/** Pairs each file's diff with the indexed file, and works out which definitions it changes or removes. */
export async function examineFiles(diffs: readonly FileDiff[], view: IndexView, parse: Parse): Promise<ChangedFile[]> {
  const files: ChangedFile[] = [];
  for (const diff of diffs) {
    const indexed = diff.change === 'deleted' ? undefined : view.file(diff.path);
    const file = indexed && isSide(view.lines(diff.path), 'new', diff) ? indexed : undefined;
    const listing = diffListing(diff, file?.language ?? languageOf(diff.path).id, file && view.lines(diff.path));
    const spans = diff.hunks.map((hunk) => ({ path: diff.path, ...rangeOf(hunk, diff) }));
    const contracts = files.length < MAX_FILES_COMPARED ? await compare(diff, file, view, parse) : [];
    files.push({ diff, file, listing, spans, contracts });
  }
  return files;
}

async function compare(
  diff: FileDiff,
  file: IndexedFile | undefined,
  view: IndexView,
  parse: Parse,
): Promise<ContractChange[]> {
  const mayBreak =
    diff.change === 'renamed' || diff.hunks.some(({ lines }) => lines.some(({ kind }) => kind !== 'context'));
  if (!mayBreak || diff.change === 'added' || diff.change === 'copied' || (!file && diff.change !== 'deleted'))
    return [];
  const path = diff.oldPath ?? diff.path;
  const lines = otherSide(file ? view.lines(file.path) : [], 'new', diff);
  const text = `${lines.join('\n')}\n`;
  const { id: language, kind } = languageOf(path, text);
  if (kind !== 'code') return [];
  const { definitions, packageName = null } = await parse(text, language);
  const gone = {
    id: -1,
    path,
    language,
    kind,
    role: roleOf(path),
    package: packageName,
    lines: lines.length,
    chunks: 0,
    definitions: 0,
  };
  const after = file && { file, lines: view.lines(file.path), definitions: view.symbolsOf(file) };
  return contractChanges({ file: view.file(path) ?? gone, lines, definitions }, after);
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
