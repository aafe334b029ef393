import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { ConfigFile } from './config-file.js';
import type { Launcher, Part } from './parts/part.js';
import { type Remnant, restored, spliceFor } from './remnants.js';

export interface Step {
  readonly kind: Part['kind'];
  readonly file: string;
  /** `left`: the user wrote or changed it. */
  readonly action: 'added' | 'updated' | 'unchanged' | 'removed' | 'left';
  /** What is written. */
  readonly text?: string;
}

/** What becomes of one file. */
export interface FilePlan {
  readonly steps: readonly Step[];
  /** Undefined for no file. */
  readonly text?: string;
  readonly remnant: Remnant;
}

/** `parts` are all that `setup` may write in the file. A hook that is there is kept up to date, even if not wanted now. */
export function planAdding(
  { real, text: before }: ConfigFile,
  parts: readonly Part[],
  remnant: Remnant,
  { launcher, hook }: { readonly launcher: Launcher; readonly hook?: boolean },
): FilePlan {
  let text = before ?? '';
  const steps = parts.flatMap((part): Step[] => {
    const { kind, file } = part;
    const found = part.find(text);
    if (!found && kind === 'hook' && !hook) return [];
    if (found && !found.isOurs) return [{ kind, file, action: 'left' }];
    const next = isDeepStrictEqual(found?.launcher, launcher) ? text : part.add(part.remove(text), launcher);
    // Git may have checked the skill out with other line endings.
    if (next === text || next === text.replaceAll('\r\n', '\n')) return [{ kind, file, action: 'unchanged' }];
    text = next;
    return [{ kind, file, action: found ? 'updated' : 'added', text: part.preview(launcher) }];
  });
  if (text === (before ?? '')) return { steps, text: before, remnant };

  const bareBefore = withoutParts(before ?? '', parts);
  const original = bareBefore === (before ?? '') ? before : restored(bareBefore, remnant);
  const emptyFolder = before === undefined ? emptyFolderAbove(real) : remnant.emptyFolder;
  return { steps, text, remnant: { emptyFolder, splice: spliceFor(withoutParts(text, parts), original) } };
}

export function planRemoving({ text }: ConfigFile, parts: readonly Part[], remnant: Remnant): FilePlan {
  const steps = parts.flatMap(({ kind, file, find }): Step[] => {
    const found = find(text ?? '');
    return found ? [{ kind, file, action: found.isOurs ? 'removed' : 'left' }] : [];
  });
  const bare = withoutParts(text ?? '', parts);
  return { steps, text: bare === (text ?? '') ? text : restored(bare, remnant), remnant: {} };
}

function withoutParts(text: string, parts: readonly Part[]): string {
  return parts.reduce((rest, part) => part.remove(rest), text);
}

/** The nearest folder that exists, if it is empty. */
function emptyFolderAbove(path: string): string | undefined {
  const folder = dirname(path);
  if (!existsSync(folder)) return emptyFolderAbove(folder);
  return readdirSync(folder).length === 0 ? folder : undefined;
}
