import { didYouMean, GermaneError } from '@germane/core';
import { SETTINGS, type SettingKey, type Settings } from '@germane/core/settings';
import type { Places } from '../host/places.js';
import { resolveModelName } from '../host/user-folders.js';
import type { Environment } from '../options.js';
import { readSettingsFile } from './settings-file.js';

/** A setting's effective value. `origin` is a file's path, a variable's name, `the options` or `the defaults`. */
export interface Setting {
  readonly key: SettingKey;
  readonly value: unknown;
  readonly origin: string;
}

interface Layer {
  readonly origin: string;
  readonly entries: readonly (readonly [string, unknown])[];
  readonly untrusted?: boolean;
}

export const KEYS = Object.keys(SETTINGS) as readonly SettingKey[];

/** From the lowest precedence to the highest: defaults, the user's file, the workspace's file, the environment, overrides. */
export async function effectiveSettings(
  places: Places,
  env: Environment,
  overrides: Partial<Settings>,
  warnings: string[],
): Promise<Setting[]> {
  const { userSettings, workspaceSettings } = places;
  const layers: Layer[] = [
    { origin: 'the defaults', entries: KEYS.map((key) => [key, SETTINGS[key].default]) },
    { origin: userSettings, entries: await readSettingsFile(userSettings, 'user') },
    { origin: workspaceSettings, entries: await readSettingsFile(workspaceSettings, 'workspace'), untrusted: true },
    ...KEYS.flatMap((key) => environmentLayer(key, env) ?? []),
    { origin: 'the options', entries: Object.entries(overrides).filter(([, value]) => value !== undefined) },
  ];
  const all = layers.flatMap((layer) => validSettings(layer, warnings));
  return [...new Map(all.map((setting) => [setting.key, setting])).values()];
}

/** Accepts a key with VS Code's prefix, `germane.`, too. */
export function keyNamed(written: string): SettingKey | undefined {
  return KEYS.find((known) => known === written.replace(/^germane\./, ''));
}

/** An address is not quoted, since it may hold a password. */
export function wrongValue({ key, value, origin }: Setting): GermaneError {
  const shown = key.endsWith('Url') ? 'wrong' : JSON.stringify(value);
  return new GermaneError('invalid-setting', `${key} is ${shown} in ${origin}.`, `Set it to ${SETTINGS[key].expects}.`);
}

function environmentLayer(key: SettingKey, env: Environment): Layer | undefined {
  const setting = SETTINGS[key];
  if (!('variable' in setting)) return undefined;
  const text = env[setting.variable]?.trim();
  const value = text && key === 'index.embedder' ? resolveModelName(text, '.') : text;
  return value ? { origin: setting.variable, entries: [[key, value]] } : undefined;
}

/** An unknown key only warns, since a file that a team shares may have been written for a newer version. */
function validSettings({ origin, entries, untrusted }: Layer, warnings: string[]): Setting[] {
  return entries.flatMap(([written, value]): Setting[] => {
    const key = keyNamed(written);
    if (!key) {
      const advice = didYouMean(written, KEYS) ?? 'It is ignored.';
      if (written !== '$schema') warnings.push(`${origin} has an unknown setting, "${written}". ${advice}`);
      return [];
    }
    if (untrusted && 'userOnly' in SETTINGS[key]) {
      warnings.push(`${origin} may not set ${key}, so it is ignored. Put it in your own settings.`);
      return [];
    }
    // Other programs read this variable too, so it is not validated until a model is asked.
    if (origin === 'OPENAI_BASE_URL' || SETTINGS[key].schema.safeParse(value).success) return [{ key, value, origin }];
    throw wrongValue({ key, value, origin });
  });
}
