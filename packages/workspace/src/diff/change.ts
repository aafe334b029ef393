import type { ChangedPath } from '@germane/changes/internal';
import type { DiffLine, FileDiff, Hunk, Mask, Snapshot } from '@germane/core';
import { masksIn, maskText } from '../secrets/mask.js';

export interface Change {
  /** A noun phrase: `uncommitted changes against HEAD`, `commit 1a2b3c4`. */
  readonly description: string;
  /** The messages of its commits, masked, and cut short if they are long. */
  readonly message?: string;
  readonly files: readonly FileDiff[];
  /** Absent for a patch. */
  readonly before?: Snapshot;
  /** The work tree, for a patch. */
  readonly after: Snapshot;
  readonly warnings: readonly string[];
}

/** Why a file's hunks are left out. Any of the gate's refusals is one. */
export interface Withholding {
  readonly skipped: FileDiff['withheldAs'];
  readonly reason: string;
}

export function withhold(file: ChangedPath, { skipped, reason }: Withholding): FileDiff {
  return { ...file, withheld: reason, withheldAs: skipped, hunks: [], masks: [] };
}

/** Lists the masks that the hunks show. A removed line's mask has the line's old number. */
export function withHunks(file: ChangedPath, hunks: readonly Hunk[], isMasked: (line: DiffLine) => boolean): FileDiff {
  const masksOf = (line: DiffLine): Mask[] => masksIn(line.text, line.kind === 'removed' ? line.oldLine : line.newLine);
  return { ...file, hunks, masks: hunks.flatMap(({ lines }) => lines.filter(isMasked).flatMap(masksOf)) };
}

const MAX_MESSAGE = 2000;

/** Masks before it cuts, as half of a secret is no longer recognized. */
export async function gateMessages(messages: readonly string[]): Promise<string | undefined> {
  const joined = messages.map((message) => message.trim()).join('\n\n');
  const { text } = await maskText(joined.trim());
  if (text.length <= MAX_MESSAGE) return text || undefined;
  return `${text.slice(0, MAX_MESSAGE).replace(/\s\S*$|[\uD800-\uDBFF]$/, '')} …`;
}
