import { didYouMean, GermaneError } from '@germane/core';
import { SETTINGS, type SettingKey } from '@germane/core/settings';
import { Places } from '../host/places.js';
import { resolveModelName } from '../host/user-folders.js';
import type { EngineOptions, Environment } from '../options.js';
import { effectiveSettings, KEYS, keyNamed, type Setting, wrongValue } from './layers.js';
import type { SettingsScope } from './settings-file.js';
import { writeSetting } from './write-setting.js';

export interface SettingsReport {
  /** A password in an address is masked. */
  readonly settings: readonly Setting[];
  readonly warnings: readonly string[];
}

/** Shows and changes the settings files. It needs no engine, so it can correct a value that keeps one from opening. */
export class SettingsEditor {
  private readonly places: Places;
  private readonly env: Environment;

  constructor({ directory, env = process.env }: Pick<EngineOptions, 'directory' | 'env'>) {
    this.places = new Places(directory, env);
    this.env = env;
  }

  /** Every setting, or the one named. */
  async show(name?: string): Promise<SettingsReport> {
    const [wanted, warnings] = [name === undefined ? undefined : knownKey(name), [] as string[]];
    const all = await effectiveSettings(this.places, this.env, {}, warnings);
    return { settings: all.filter(({ key }) => !wanted || key === wanted).map(withoutPassword), warnings };
  }

  /** `text` is the value as a person types it: JSON, a bare word, or words with commas between them. */
  async set(name: string, text: string, scope: SettingsScope): Promise<SettingsReport> {
    const key = knownKey(name);
    const setting = SETTINGS[key];
    if (scope === 'workspace' && 'userOnly' in setting)
      throw new GermaneError('usage', `A workspace may not set ${key}.`, 'Put it in your own settings.');
    const word = key === 'index.embedder' ? resolveModelName(text, this.places.directory) : text;
    const readings = [...asJson(text), word, text.split(',').map((part) => part.trim())];
    const value = readings.find((reading) => setting.schema.safeParse(reading).success);
    if (value === undefined) throw wrongValue({ key, value: text, origin: 'the command' });
    return this.write(key, value, scope);
  }

  unset(name: string, scope: SettingsScope): Promise<SettingsReport> {
    return this.write(knownKey(name), undefined, scope);
  }

  private async write(key: SettingKey, value: unknown, scope: SettingsScope): Promise<SettingsReport> {
    const file = await writeSetting(this.places, scope, key, value);
    const { settings, warnings } = await this.show(key);
    const overriding = settings.filter(({ origin }) => value !== undefined && origin !== file);
    return {
      settings,
      warnings: [...warnings, ...overriding.map(({ origin }) => `It is saved in ${file}, but ${origin} beats it.`)],
    };
  }
}

function knownKey(name: string): SettingKey {
  const key = keyNamed(name);
  if (key) return key;
  const nearest = KEYS.find((known) => known.endsWith(`.${name}`));
  const remedy = nearest
    ? `Did you mean ${nearest}?`
    : (didYouMean(name, KEYS) ?? 'Run `germane config` to see them all.');
  throw new GermaneError('usage', `There is no setting called "${name}".`, remedy);
}

function asJson(text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch {
    return [];
  }
}

function withoutPassword(setting: Setting): Setting {
  const { key, value } = setting;
  if (!key.endsWith('Url') || typeof value !== 'string') return setting;
  return {
    ...setting,
    value: value.replace(/(?<=\/\/[^:/]*:).*(?=@)|(?<=[?&]\w*password=)[^&]*/g, '[REDACTED:password]'),
  };
}
