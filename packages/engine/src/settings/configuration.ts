import { dirname } from 'node:path';
import type { Settings } from '@germane/core/settings';
import { DEFAULT_EMBEDDING_MODEL, type EmbedderChoice } from '@germane/embeddings';
import type { Places } from '../host/places.js';
import { resolveModelName } from '../host/user-folders.js';
import type { Environment } from '../options.js';
import { effectiveSettings } from './layers.js';

/** The effective settings for one engine. */
export abstract class Configuration {
  abstract readonly settings: Settings;
  /** Absent where search by meaning is switched off. */
  abstract readonly embedder?: EmbedderChoice;
  abstract readonly warnings: readonly string[];
}

export async function configure(
  places: Places,
  env: Environment,
  overrides: Partial<Settings>,
): Promise<Configuration> {
  const warnings: string[] = [];
  const effective = await effectiveSettings(places, env, overrides, warnings);
  const settings = Object.fromEntries(effective.map(({ key, value }) => [key, value])) as Settings;
  const model = resolveModelName(settings['index.embedder'] ?? DEFAULT_EMBEDDING_MODEL, dirname(places.userSettings));
  const offline = /^(1|true|yes|on)$/i.test(env.HF_HUB_OFFLINE ?? '');
  const isOn = settings['context.enableSemanticSearch'] && model !== 'none';
  return {
    settings,
    warnings,
    embedder: isOn
      ? { model, offline, hubEndpoint: env.HF_ENDPOINT || undefined, hubToken: env.HF_TOKEN?.trim() }
      : undefined,
  };
}
