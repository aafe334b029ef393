import type { ChangedPath } from '@germane/changes/internal';
import { type DiffLine, type FileDiff, type Hunk, splitLines } from '@germane/core';
import { diffTexts, type Git } from '@germane/git/internal';
import type { PassedFile } from '../gate/content.js';
import { isNotebook } from '../gate/notebook.js';
import { isRefusal } from '../gate/refusal.js';
import type { GatedSnapshot } from '../snapshots/gated-snapshot.js';
import { encodingWarnings } from '../text/encoding.js';
import { type Withholding, withHunks, withhold } from './change.js';

interface Sides<T> {
  readonly before: T;
  readonly after: T;
}

type Versions = Sides<PassedFile | undefined>;

/**
 * Finds the hunks of changed files. Git compares the gated texts, not the bytes, so that a hunk can hold nothing but
 * what a snapshot shows, and so that notebooks and UTF-16 files have hunks at all.
 */
export async function compareFiles(
  paths: readonly ChangedPath[],
  snapshots: Sides<GatedSnapshot>,
  git: Git,
  signal?: AbortSignal,
): Promise<{ files: FileDiff[]; warnings: string[] }> {
  const opened = await Promise.all(paths.map(async (file) => ({ file, versions: await open(file, snapshots) })));
  const pairs = opened.map(({ versions }): [string, string] =>
    'reason' in versions ? ['', ''] : [comparable(versions.before), comparable(versions.after)],
  );
  const hunks = await diffTexts(pairs, git, signal);
  const files = opened.flatMap(({ file, versions }, i) => {
    if ('reason' in versions) return withhold(file, versions);
    const found = hunks[i] ?? [];
    if (found.length > 0 || file.change !== 'modified' || file.modes) return gated(file, found, versions);
    const isSame = snapshots.before.files.get(file.path) === snapshots.after.files.get(file.path);
    return isSame ? [] : withhold(file, invisibleChange(file.path));
  });
  return { files, warnings: encodingWarnings(opened.map(({ versions }) => oldEncoding(versions))) };
}

/** Only where it is not the new version's too, which gets its warning when it is shown. */
function oldEncoding(versions: Versions | Withholding): { path: string; encoding: string } | undefined {
  if ('reason' in versions || !versions.before) return undefined;
  const { path, encoding } = versions.before.file;
  return encoding === versions.after?.file.encoding ? undefined : { path: `the old ${path}`, encoding };
}

/** Both versions of a file, or why it is withheld. */
async function open(file: ChangedPath, snapshots: Sides<GatedSnapshot>): Promise<Versions | Withholding> {
  if (file.withheld) return { skipped: file.withheldAs, reason: file.withheld };
  const after = file.change === 'deleted' ? undefined : await snapshots.after.pass(file.path);
  if (isRefusal(after)) return after;
  const before = file.change === 'added' ? undefined : await snapshots.before.pass(file.oldPath ?? file.path);
  if (!isRefusal(before)) return { before, after };
  // Text that takes the place of a binary, a minified file or a link is all new, and must be reviewed.
  if (after && ['binary', 'generated', 'link'].includes(before.skipped)) return { before: undefined, after };
  return file.oldPath ? { ...before, reason: `was ${file.oldPath}, which ${before.reason}` } : before;
}

/** The text to diff. Each masked line gets a fingerprint, so a changed secret is a change although both masks look alike. */
function comparable(passed: PassedFile | undefined): string {
  if (!passed?.altered.size) return passed?.file.text ?? '';
  return passed.file.text
    .split('\n')
    .map((line, i) => line + (passed.altered.get(i + 1) ?? ''))
    .join('\n');
}

function gated(file: ChangedPath, hunks: readonly Hunk[], { before, after }: Versions): FileDiff {
  const [oldLines, newLines] = [splitLines(before?.file.text ?? ''), splitLines(after?.file.text ?? '')];
  const textOf = ({ kind, oldLine, newLine }: DiffLine): string =>
    (kind === 'removed' ? oldLines[oldLine - 1] : newLines[newLine - 1]) ?? '';
  const isAltered = ({ kind, oldLine, newLine }: DiffLine): boolean =>
    Boolean(kind === 'removed' ? before?.altered.has(oldLine) : after?.altered.has(newLine));
  const shown = hunks.map(({ lines }) => ({ lines: lines.map((line) => ({ ...line, text: textOf(line) })) }));
  return withHunks(file, shown, isAltered);
}

function invisibleChange(path: string): Withholding {
  const what = isNotebook(path) ? 'outputs or metadata' : 'encoding or line endings';
  return { skipped: 'invisible', reason: `changed only in its ${what}` };
}
