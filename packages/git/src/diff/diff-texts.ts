import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readHunk } from '@germane/changes/internal';
import { GermaneError, type Hunk, messageOf, splitLines } from '@germane/core';
import type { Git } from '../git.js';

type Pair = readonly [before: string, after: string];

/** The hunks that git's default settings give for each pair of texts. One run of git serves all the pairs. */
export async function diffTexts(pairs: readonly Pair[], git: Git, signal?: AbortSignal): Promise<Hunk[][]> {
  const hunks = pairs.map(([before, after]) => (before && after ? [] : wholeFile(before, after)));
  const edited = [...pairs.entries()].filter(([, [before, after]]) => before && after && before !== after);
  if (edited.length === 0) return hunks;
  const lines = (await runDiff(edited, git, signal)).split('\n');
  let current: Hunk[] | undefined;
  for (let i = 0; i < lines.length; i++) {
    const line = lines[i] ?? '';
    if (line.startsWith('+++ ')) current = hunks[Number(/\d+$/.exec(line))];
    if (!line.startsWith('@@')) continue;
    const { hunk, next } = readHunk(lines, i);
    current?.push(hunk);
    i = next - 1;
  }
  return hunks;
}

function wholeFile(before: string, after: string): Hunk[] {
  const lines = [
    ...splitLines(before).map((text, i) => ({ kind: 'removed' as const, text, oldLine: i + 1, newLine: 1 })),
    ...splitLines(after).map((text, i) => ({ kind: 'added' as const, text, oldLine: 1, newLine: i + 1 })),
  ];
  return lines.length > 0 ? [{ lines }] : [];
}

/** Outside any repository and without the user's configuration, git uses only its defaults. */
async function runDiff(edited: readonly [number, Pair][], git: Git, signal?: AbortSignal): Promise<string> {
  const env = { GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_COUNT: '0' };
  const flags = ['--no-index', '--text', '--no-ext-diff', '--no-textconv', '--no-color', '--no-renames', '-U3'];
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'germane-diff-'));
    writeSides(folder, edited);
    return await git.run(['diff', ...flags, '--', 'old', 'new'], { folder, env, accept: [1], signal });
  } catch (cause) {
    if (cause instanceof GermaneError || signal?.aborted) throw cause;
    const message = `The temporary folder cannot be written: ${messageOf(cause)}.`;
    throw new GermaneError('storage-failed', message, 'Free some space, or point TMPDIR at another folder.', { cause });
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

function writeSides(folder: string, edited: readonly [number, Pair][]): void {
  for (const side of ['old', 'new']) mkdirSync(join(folder, side));
  for (const [i, [before, after]] of edited) {
    writeFileSync(join(folder, 'old', `${i}`), before);
    writeFileSync(join(folder, 'new', `${i}`), after);
  }
}
