import { splitLines } from '@germane/core';
import { decodeText, gateEcho } from '@germane/workspace';
import { type StructuredPatchHunk, structuredPatch } from 'diff';
import type { EditableFiles } from './editable-files.js';
import { MAX_DIFFERENCES } from './match/align.js';
import type { ChangeKind } from './match/drafts.js';
import type { FileWrite } from './plan.js';

export interface ChangedFile {
  readonly path: string;
  readonly oldPath?: string;
  readonly change: ChangeKind;
  /** A unified diff of the masked text. */
  readonly diff: string;
}

/** Shows writes as diffs. The two writes of a rename make one. */
export async function preview(writes: readonly FileWrite[], editable: EditableFiles): Promise<ChangedFile[]> {
  const byPath = new Map(writes.map((write) => [write.path, write]));
  const moved = new Set(writes.map(({ oldPath }) => oldPath));
  const files: ChangedFile[] = [];
  for (const { path, oldPath, after } of writes.filter((write) => !moved.has(write.path))) {
    const before = byPath.get(oldPath ?? path)?.before;
    const change = oldPath ? 'renamed' : !before ? 'added' : after ? 'modified' : 'deleted';
    const header = [`--- ${before ? `a/${oldPath ?? path}` : '/dev/null'}`, `+++ ${after ? `b/${path}` : '/dev/null'}`];
    const isWithheld = editable.isWithheld(path) || editable.isWithheld(oldPath ?? path);
    const lines = isWithheld ? [] : hunks(...(await masked(textOf(before), textOf(after), oldPath ?? path, path)));
    files.push({ path, ...(oldPath && { oldPath }), change, diff: [...header, ...lines].join('\n') });
  }
  return files;
}

function textOf(bytes: Buffer | undefined): string {
  return (bytes && decodeText(bytes)?.text) ?? '';
}

/** A secret of either side is masked on both: an edit may take away the name by which the gate knew it. */
async function masked(before: string, after: string, oldPath: string, path: string): Promise<[string, string]> {
  const [old, fresh] = [await gateEcho(before, [], oldPath), await gateEcho(after, [], path)];
  if (old === before && fresh === after) return [before, after];
  const sides = [
    { plain: before.split('\n'), gated: old.split('\n') },
    { plain: after.split('\n'), gated: fresh.split('\n') },
  ];
  return [await gateEcho(before, sides, oldPath), await gateEcho(after, sides, path)];
}

function hunks(before: string, after: string): string[] {
  const patch = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: 4 * MAX_DIFFERENCES });
  const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
  return (patch?.hunks ?? [wholeFile(before, after)]).flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
    ...lines,
  ]);
}

function wholeFile(before: string, after: string): StructuredPatchHunk {
  const [old, fresh] = [splitLines(before), splitLines(after)];
  const lines = [...old.map((line) => `-${line}`), ...fresh.map((line) => `+${line}`)];
  return { oldStart: 1, oldLines: old.length, newStart: 1, newLines: fresh.length, lines };
}
