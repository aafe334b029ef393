import { resolve } from 'node:path';
import type { SkippedFile, SourceFile } from '@germane/core';
import { platform, resolveLinks } from '@germane/git/internal';
import { resolvedPath, spelledPath } from '../root.js';
import { passBytes, sizeRefusal } from './content.js';
import { readRegularFile } from './disk.js';
import { PathGate } from './path-gate.js';
import { isRefusal, LINK, type Refusal } from './refusal.js';

/** Reads a file that the user names, which may be git-ignored or lie outside the root. */
export async function readNamed(
  root: string,
  absolute: string,
  unsaved: ReadonlyMap<string, string>,
): Promise<SourceFile | SkippedFile> {
  const path = resolvedPath(root, absolute);
  const real = resolveLinks(resolve(absolute));
  const bytes =
    refusal(root, spelledPath(root, absolute), platform.between(resolveLinks(root), real)) ??
    bufferOf(path, unsaved) ??
    readRegularFile(real);
  const passed = isRefusal(bytes) ? bytes : await passBytes(path, bytes);
  return isRefusal(passed) ? { path, ...passed } : passed.file;
}

function bufferOf(path: string, unsaved: ReadonlyMap<string, string>): Buffer | Refusal | undefined {
  const text = unsaved.get(path);
  return text === undefined ? undefined : (sizeRefusal(path, Buffer.byteLength(text)) ?? Buffer.from(text));
}

/** A link must pass under both of its names. One in the repository was not the user's choice, so it may not leave. */
function refusal(root: string, spelled: string, real: string): Refusal | undefined {
  if (platform.isInside(spelled) && !platform.isInside(real))
    return { ...LINK, reason: 'is a symbolic link that leaves the workspace' };
  const gate = new PathGate(root);
  return gate.forbidden(spelled) ?? gate.forbidden(real);
}
