import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { didYouMean, GermaneError } from '@germane/core';
import { SETTINGS, type SettingKey, type Settings } from '@germane/core/settings';
import { DEFAULT_EMBEDDING_MODEL, type EmbedderChoice } from '@germane/embeddings';
import type { Environment } from '../options.js';
import type { Places } from '../places.js';
import { readSettingsFile } from './settings-file.js';

/** The settings in force for one engine. */
export abstract class Configuration {
  abstract readonly settings: Settings;
  /** Absent where search by meaning is switched off. */
  abstract readonly embedder?: EmbedderChoice;
  abstract readonly warnings: readonly string[];
}

interface Layer {
  readonly origin: string;
  readonly entries: readonly (readonly [string, unknown])[];
  readonly untrusted?: boolean;
}

const KEYS = Object.keys(SETTINGS) as SettingKey[];

/** Overrides beat the environment, which beats the workspace's file, which beats the user's. */
export async function configure(
  places: Places,
  env: Environment,
  overrides: Partial<Settings>,
): Promise<Configuration> {
  const layers: Layer[] = [
    { origin: 'the defaults', entries: KEYS.map((key) => [key, SETTINGS[key].default]) },
    { origin: places.userSettings, entries: await readSettingsFile(places.userSettings, 'user') },
    {
      origin: places.workspaceSettings,
      entries: await readSettingsFile(places.workspaceSettings, 'workspace'),
      untrusted: true,
    },
    {
      origin: 'GERMANE_EMBEDDER',
      entries: env.GERMANE_EMBEDDER ? [['index.embedder', folderOrId(env.GERMANE_EMBEDDER, '.')]] : [],
    },
    { origin: 'GERMANE_MODEL', entries: env.GERMANE_MODEL ? [['model.id', env.GERMANE_MODEL]] : [] },
    {
      origin: 'GERMANE_VECTOR_STORE',
      entries: env.GERMANE_VECTOR_STORE ? [['index.vectorStoreUrl', env.GERMANE_VECTOR_STORE]] : [],
    },
    { origin: 'the options', entries: Object.entries(overrides).filter(([, value]) => value !== undefined) },
  ];
  const warnings: string[] = [];
  const settings = Object.fromEntries(layers.flatMap((layer) => accepted(layer, warnings))) as Settings;
  const model = folderOrId(settings['index.embedder'] ?? DEFAULT_EMBEDDING_MODEL, dirname(places.userSettings));
  const offline = /^(1|true|yes|on)$/i.test(env.HF_HUB_OFFLINE ?? '');
  const isOn = settings['context.enableSemanticSearch'] && model !== 'none';
  return {
    settings,
    warnings,
    embedder: isOn ? { model, offline, hubEndpoint: env.HF_ENDPOINT || undefined } : undefined,
  };
}

/** An unknown key only warns, since a file that a team shares may have been written for a newer version. */
function accepted({ origin, entries, untrusted }: Layer, warnings: string[]): [SettingKey, unknown][] {
  return entries.flatMap(([written, value]): [SettingKey, unknown][] => {
    const key = KEYS.find((known) => known === written.replace(/^germane\./, ''));
    if (!key) {
      if (written !== '$schema')
        warnings.push(
          `${origin} has an unknown setting, "${written}". ${didYouMean(written, KEYS) ?? 'It is ignored.'}`,
        );
      return [];
    }
    const setting = SETTINGS[key];
    if (untrusted && 'userOnly' in setting) {
      warnings.push(`${origin} may not set ${key}, so it is ignored. Put it in your own settings.`);
      return [];
    }
    if (setting.schema.safeParse(value).success) return [[key, value]];
    // An address is not quoted, since it may hold a password.
    throw new GermaneError(
      'invalid-setting',
      `${key} is ${key.endsWith('Url') ? 'wrong' : JSON.stringify(value)} in ${origin}.`,
      `Set it to ${setting.expects}.`,
    );
  });
}

/** Only a name that is spelled as a path, or that is no hub id, is looked for on disk: a repository cannot shadow a model. */
function folderOrId(model: string, base: string): string {
  const isId = model === 'none' || /^\w[\w.-]*\/[\w.@-]+$/.test(model);
  return !isId && (model.startsWith('.') || existsSync(resolve(base, model))) ? resolve(base, model) : model;
}
