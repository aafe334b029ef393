import { SETTINGS, type Settings } from '@germane/core/settings';
import * as vscode from 'vscode';
import { chosenValue } from './chosen-value.js';
import { OWN_SETTINGS } from './own-settings.js';

type OwnKey = keyof typeof OWN_SETTINGS;

/** The values are not validated here: the engine says which one is wrong, and what it expects. */
export function engineSettings(folder: vscode.WorkspaceFolder): Partial<Settings> {
  const settings = vscode.workspace.getConfiguration('germane', folder);
  return Object.fromEntries(
    Object.entries(SETTINGS).map(([key, about]) => [key, read(settings, key, 'userOnly' in about)]),
  );
}

export function ownSetting<K extends OwnKey>(
  key: K,
  folder?: vscode.WorkspaceFolder,
): (typeof OWN_SETTINGS)[K]['default'] {
  const about = OWN_SETTINGS[key];
  const value = read(vscode.workspace.getConfiguration('germane', folder), key, about.scope === 'machine');
  return typeof value === about.type ? (value as typeof about.default) : about.default;
}

export async function writeUserSetting(key: OwnKey | keyof Settings, value: unknown): Promise<void> {
  await vscode.workspace.getConfiguration('germane').update(key, value, vscode.ConfigurationTarget.Global);
}

function read(settings: vscode.WorkspaceConfiguration, key: string, userOnly: boolean): unknown {
  return chosenValue(settings.inspect(key), { userOnly, isTrusted: vscode.workspace.isTrusted });
}
