import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { GermaneError } from '@germane/core';
import { parseTarget, type Target } from '@germane/core/internal';
import { platform } from '@germane/workspace';
import type { ToolContext } from './tool.js';

/** A user may name any file. An agent's read-only calls often run without approval, so they stay in the workspace. */
export function targetInWorkspace(written: string, { engine, directory }: ToolContext): Target & { exists: boolean } {
  const absolute = (path: string): string => resolve(realpathSync(directory), path);
  const target = parseTarget(written, (path) => existsSync(absolute(path)));
  if (!platform.holds(engine.root, absolute(target.path)))
    throw new GermaneError('file-withheld', `${target.path} is outside the workspace.`, 'Name only files inside it.');
  return { ...target, exists: existsSync(absolute(target.path)) };
}
