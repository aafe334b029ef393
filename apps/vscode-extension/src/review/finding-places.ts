import { lineRange } from '@germane/core';
import type { ShownFinding } from '@germane/panel/protocol';
import type * as vscode from 'vscode';
import { isInside } from '../connection/paths.js';
import { followPlace } from '../places/basis.js';
import { documentAt } from '../places/documents.js';
import type { Run } from '../requests/run.js';

export interface PlacedFinding {
  readonly finding: ShownFinding & Required<Pick<ShownFinding, 'now'>>;
  readonly document: vscode.TextDocument;
}

/** Where a review's finding stands now. Undefined if it names no line, or its file is gone, as a past commit's may be. */
export async function placeFinding({ engine, finished }: Run, index: number): Promise<PlacedFinding | undefined> {
  const finding = finished?.shown.findings?.[index];
  const { anchored, file: path, line, now: before } = finding ?? {};
  if (!finished || !finding || !anchored || !path || !line || !isInside(path)) return undefined;
  const document = await documentAt(await engine.uriOf(path));
  if (!document) return undefined;
  const { basis, shown } = finished;
  const { range, state } = followPlace({ path, ...lineRange(line) }, document.getText(), basis, shown.diff);
  // With nothing in the line's place, its last known position is better than its first.
  const today = state === 'gone' && range.startLine === line ? (before?.line ?? line) : range.startLine;
  const now = { index, line: Math.min(today, document.lineCount), hasChanged: state !== 'same' };
  return { finding: { ...finding, now }, document };
}
