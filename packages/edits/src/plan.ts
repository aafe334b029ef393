import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText, hasGateMarks, platform } from '@germane/workspace';
import { checkWritable, statOf } from './disk.js';
import { editedBytes, stale } from './encodings.js';
import type { ProposedFile } from './match/drafts.js';
import { BY_HAND, refusal } from './refusal.js';
import type { Splice } from './splices.js';

export interface FileEdit {
  /** Relative to the root, with `/`. */
  readonly path: string;
  /** The decoded, unmasked text that the splices were made for. */
  readonly basis: string;
  readonly splices: readonly Splice[];
}

/** All that is needed to make one file's change, or to take it back. The bytes are not masked. */
export interface FileWrite {
  readonly path: string;
  readonly file: string;
  /** Undefined where there is no file. */
  readonly before?: Buffer;
  readonly after?: Buffer;
  /** The mode for a file that is made or brought back. One that exists keeps its own. */
  readonly mode?: number;
  /** For a new file that takes its mode from the umask. */
  readonly executable?: boolean;
  /** Where a renamed file was. Another write removes it there. */
  readonly oldPath?: string;
}

/** The change of a file that exists before and after. */
export interface Write extends FileWrite {
  readonly before: Buffer;
  readonly after: Buffer;
}

/** Works out the new bytes of each file, or refuses the whole change. It writes nothing. */
export async function planWrites(root: string, edits: readonly FileEdit[]): Promise<Write[]> {
  const writes: Write[] = [];
  for (const { path, basis, splices } of edits) {
    if (writes.some((write) => write.path === path)) throw refusal(path, 'is edited twice', 'Join its edits.');
    if (splices.some(({ text }) => hasGateMarks(text)))
      throw refusal(path, 'would get a mask or a stub in the place of real text', BY_HAND);
    const { file, before } = existing(root, path);
    writes.push({ path, file, before, after: editedBytes(path, before, basis, splices) });
  }
  return writes;
}

/** As `planWrites`, for a reply's files. Their masks were checked when the edits were matched. */
export async function planProposal(root: string, files: readonly ProposedFile[]): Promise<FileWrite[]> {
  const writes: FileWrite[] = [];
  for (const { path, oldPath, change, before: basis, after: text, splices, executable } of files) {
    if (change === 'added') {
      writes.push({ path, file: writableFile(root, path), after: Buffer.from(text), executable });
      continue;
    }
    const old = existing(root, oldPath ?? path);
    const isMovedWhole = change === 'renamed' && splices.length === 0;
    if (change === 'deleted' && decodeText(old.before)?.text !== basis) throw stale(path);
    const after =
      change === 'deleted' ? undefined : isMovedWhole ? old.before : editedBytes(old.path, old.before, basis, splices);
    if (change === 'renamed')
      writes.push({ path, file: writableFile(root, path), after, mode: old.mode, oldPath }, old);
    else writes.push({ ...old, after });
  }
  return writes;
}

function existing(root: string, path: string): FileWrite & { readonly before: Buffer } {
  const file = writableFile(root, path);
  const stats = statOf(file);
  if (!stats?.isFile()) throw refusal(path, 'is not a file', 'Check the path.');
  return { path, file, before: readFileSync(file), mode: stats.mode & 0o7777 };
}

function writableFile(root: string, path: string): string {
  const steps = platform.asOpened(path).split('/');
  if (!platform.isInside(path)) throw refusal(path, 'is outside the workspace', BY_HAND);
  if (steps.some((step) => step.toLowerCase() === '.git')) throw refusal(path, 'belongs to git', BY_HAND);
  if (/\.ipynb$/i.test(path)) throw refusal(path, 'is a notebook', BY_HAND);
  const file = join(realpathSync(root), path);
  checkWritable(path, file);
  return file;
}
