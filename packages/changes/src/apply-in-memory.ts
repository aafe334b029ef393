import { type FileDiff, type Hunk, isSkipped, type Snapshot, splitLines } from '@germane/core';
import { isOn, isSide, numberOn, otherSide, type Side } from './sides.js';

/** What turns a work tree into the code after a patch. */
export interface AppliedPatch {
  /** The patch, with its hunks numbered as they lie in this work tree. */
  readonly files: FileDiff[];
  /** The new text of each file that does not have it yet, by path. */
  readonly buffers: Map<string, string>;
  /** The paths that the patch deletes or renames. */
  readonly without: string[];
}

/** What one file's diff does to the work tree. */
interface AppliedDiff {
  readonly diff: FileDiff;
  /** Absent if the file has the new text already, or if the diff does not fit. */
  readonly text?: string;
  readonly gone?: string;
}

/** A patch may be applied already or not, and may have been made when its lines stood elsewhere in their files. */
export async function applyInMemory(files: readonly FileDiff[], workTree: Snapshot): Promise<AppliedPatch> {
  const applied = await Promise.all(files.map((diff) => applyDiff(diff, workTree)));
  return {
    files: applied.map(({ diff }) => diff),
    buffers: new Map(applied.flatMap(({ diff, text }) => (text === undefined ? [] : [[diff.path, text] as const]))),
    without: applied.flatMap(({ gone }) => gone ?? []),
  };
}

async function applyDiff(diff: FileDiff, workTree: Snapshot): Promise<AppliedDiff> {
  const current = await linesOf(diff.path, workTree);
  const old = diff.change === 'added' ? [] : await linesOf(diff.oldPath ?? diff.path, workTree);
  if (diff.change === 'deleted') return old && isSide(old, 'old', diff) ? { diff, gone: diff.path } : { diff };
  if (diff.hunks.length === 0 && (current || !diff.oldPath)) return { diff };

  const grows = diff.hunks.some(({ lines }) => lines.some(({ kind }) => kind === 'added'));
  for (const place of [inPlace, moved]) {
    const applied = current && place(diff, current, 'new');
    const pending = old && place(diff, old, 'old');
    // The new side of a diff that only removes lines may match the old file as well.
    if (applied && (grows || !pending)) return { diff: applied };
    if (!pending) continue;
    const text = otherSide(old, 'old', pending).reduce((all, line) => `${all}${line}\n`, '');
    return { diff: pending, text, gone: diff.change === 'renamed' ? diff.oldPath : undefined };
  }
  return { diff };
}

async function linesOf(path: string, workTree: Snapshot): Promise<string[] | undefined> {
  // Asking why a file is absent would start git.
  if (!workTree.files.has(path)) return undefined;
  const file = await workTree.read(path);
  return isSkipped(file) ? undefined : splitLines(file.text);
}

function inPlace(diff: FileDiff, lines: readonly string[], side: Side): FileDiff | undefined {
  return isSide(lines, side, diff) ? diff : undefined;
}

/** The diff with each hunk at the only place that it fits, if all have one and they stay in order. */
function moved(diff: FileDiff, lines: readonly string[], side: Side): FileDiff | undefined {
  const trimmed = lines.map((line) => line.trimEnd());
  const hunks: Hunk[] = [];
  for (const hunk of diff.hunks) {
    const shown = hunk.lines.filter((line) => isOn(line, side));
    const texts = shown.map(({ text }) => text.trimEnd());
    const [start, ...others] = startsOf(texts, trimmed);
    if (!shown[0] || start === undefined || others.length > 0) return undefined;
    const next = shifted(hunk, start - numberOn(shown[0], side));
    if ((next.lines[0]?.newLine ?? 0) <= (hunks.at(-1)?.lines.at(-1)?.newLine ?? 0)) return undefined;
    hunks.push(next);
  }
  return { ...diff, hunks };
}

/** The numbers of the lines at which `run` begins. */
function startsOf(run: readonly string[], lines: readonly string[]): number[] {
  return [...lines.keys()].filter((at) => run.every((line, i) => lines[at + i] === line)).map((at) => at + 1);
}

function shifted({ lines }: Hunk, by: number): Hunk {
  return { lines: lines.map((line) => ({ ...line, oldLine: line.oldLine + by, newLine: line.newLine + by })) };
}
