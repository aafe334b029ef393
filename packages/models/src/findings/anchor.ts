import {
  compareText,
  type FileDiff,
  type Finding,
  isSkipped,
  SEVERITIES,
  type Snapshot,
  splitLines,
  uniqueBy,
} from '@germane/core';
import type { Claim } from './claim.js';

/** The code that a review was about. */
export interface Reviewed {
  readonly files: readonly FileDiff[];
  readonly after: Snapshot;
}

/** Checks each claim against the real lines. Anchored findings come first, and each group is sorted worst first. */
export async function anchorFindings(claims: readonly Claim[], reviewed: Reviewed): Promise<Finding[]> {
  const findings = await Promise.all(claims.map((claim) => anchor(claim, reviewed)));
  return uniqueBy(findings, (finding) => JSON.stringify(finding)).sort(
    (a, b) =>
      Number(b.anchored) - Number(a.anchored) ||
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      compareText(a.file ?? '', b.file ?? '') ||
      (a.line ?? 0) - (b.line ?? 0),
  );
}

async function anchor(claim: Claim, reviewed: Reviewed): Promise<Finding> {
  const file = claim.file && realPath(claim.file, reviewed);
  if (!file) return { ...claim, anchored: false };
  return { ...claim, file, anchored: claim.line !== undefined && (await hasLine(file, claim.line, reviewed)) };
}

/** Models add a diff's `b/`, and drop or add folders. A partial path is accepted if it matches exactly one changed file. */
function realPath(written: string, { files, after }: Reviewed): string | undefined {
  const path = written.replaceAll('\\', '/').replace(/^`|`$/g, '').replace(/^\.\//, '');
  const changed = files.map((diff) => diff.path);
  const exact = [written, path, path.replace(/^[ab]\//, '')].find(
    (one) => after.files.has(one) || changed.includes(one),
  );
  const fitting = changed.filter(
    (one) => one.endsWith(`/${path}`) || (path.startsWith('/') && path.endsWith(`/${one}`)),
  );
  return exact ?? (fitting.length === 1 ? fitting[0] : undefined);
}

async function hasLine(path: string, line: number, { files, after }: Reviewed): Promise<boolean> {
  const hunks = files.find((diff) => diff.path === path)?.hunks ?? [];
  if (hunks.some(({ lines }) => lines.some(({ kind, newLine }) => kind !== 'removed' && newLine === line))) return true;
  const file = await after.read(path);
  return !isSkipped(file) && line >= 1 && line <= splitLines(file.text).length;
}
