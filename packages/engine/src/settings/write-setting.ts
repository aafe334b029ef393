import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { GermaneError, messageOf } from '@germane/core';
import type { SettingKey } from '@germane/core/settings';
import { storageFailure, withFileLock } from '@germane/sqlite';
import type { Node } from 'jsonc-parser';
import type { Places } from '../host/places.js';
import { keyNamed } from './layers.js';
import { readSettingsFile, type SettingsScope, settingsText } from './settings-file.js';

/**
 * Changes one setting wherever the user's or the workspace's file has it, or removes it for `undefined`, and returns the file's path.
 * Comments, layout and other processes' changes are kept.
 */
export async function writeSetting(
  places: Places,
  scope: SettingsScope,
  key: SettingKey,
  value: unknown,
): Promise<string> {
  const file = scope === 'user' ? places.userSettings : places.workspaceSettings;
  // A file that cannot be read is reported, and not written over.
  await readSettingsFile(file, scope);
  const { applyEdits, modify, parseTree } = await import('jsonc-parser');
  withLock(places.lock, () => {
    const before = settingsText(file, scope) ?? '';
    const found = pathsOf(key, parseTree(before, [], { allowTrailingComma: true }));
    if (value === undefined && found.length === 0) return;
    const formattingOptions = {
      insertSpaces: !/^\t/m.test(before),
      tabSize: /^ +(?=")/m.exec(before)?.[0].length ?? 2,
    };
    let text = before;
    for (const path of found.length > 0 ? found : [[key]])
      text = applyEdits(text, modify(text, path, value, { formattingOptions }));
    replaceFile(file, before.trim() ? text : `${text.trim()}\n`, scope === 'user' ? 0o600 : 0o644);
  });
  return file;
}

function withLock(lock: string, work: () => void): void {
  try {
    mkdirSync(dirname(lock), { recursive: true, mode: 0o700 });
    withFileLock(lock, work);
  } catch (error) {
    throw error instanceof GermaneError ? error : storageFailure(lock, error);
  }
}

/** A key may be written whole, under a group, or under the editor's prefix. */
function pathsOf(key: SettingKey, node: Node | undefined, above: readonly string[] = []): string[][] {
  return (node?.type === 'object' ? (node.children ?? []) : []).flatMap(({ children: [name, held] = [] }) => {
    const path = [...above, String(name?.value)];
    return keyNamed(path.join('.')) === key ? [path] : pathsOf(key, held, path);
  });
}

/** Follows a symbolic link, since people link their settings from a dotfiles repository. */
function replaceFile(file: string, text: string, modeIfNew: number): void {
  const real = existsSync(file) ? realpathSync(file) : file;
  const next = `${real}.${process.pid}.new`;
  try {
    mkdirSync(dirname(real), { recursive: true, mode: 0o700 });
    const mode = statSync(real, { throwIfNoEntry: false })?.mode ?? modeIfNew;
    writeFileSync(next, text, { mode, flag: 'wx', flush: true });
    renameSync(next, real);
  } catch (cause) {
    if (existsSync(next)) rmSync(next);
    const message = `${file} cannot be written (${messageOf(cause)}).`;
    throw new GermaneError('storage-failed', message, 'Check its permissions.', { cause });
  }
}
