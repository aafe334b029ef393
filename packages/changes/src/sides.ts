import type { DiffLine, FileDiff } from '@germane/core';

export type Side = 'old' | 'new';

/** Whether a file's lines are those of one side of a diff, wherever the diff shows them. */
export function isSide(lines: readonly string[], side: Side, { hunks }: FileDiff): boolean {
  const shown = hunks.flatMap((hunk) => hunk.lines).filter((line) => isOn(line, side));
  return shown.every((line) => lines[numberOn(line, side) - 1]?.trimEnd() === line.text.trimEnd());
}

/** Given a file's lines on one side of a diff, its lines on the other. */
export function otherSide(lines: readonly string[], side: Side, { hunks }: FileDiff): string[] {
  const result: string[] = [];
  let next = 1;
  const copyUpTo = (end: number): void => {
    for (; next < end; next++) result.push(lines[next - 1] ?? '');
  };
  for (const line of hunks.flatMap((hunk) => hunk.lines)) {
    copyUpTo(numberOn(line, side));
    if (isOn(line, side)) next++;
    if (isOn(line, side === 'old' ? 'new' : 'old')) result.push(line.text);
  }
  copyUpTo(lines.length + 1);
  return result;
}

export function isOn({ kind }: DiffLine, side: Side): boolean {
  return kind !== (side === 'old' ? 'added' : 'removed');
}

export function numberOn({ oldLine, newLine }: DiffLine, side: Side): number {
  return side === 'old' ? oldLine : newLine;
}
