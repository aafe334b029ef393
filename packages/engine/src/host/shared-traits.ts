import { readdirSync, type Stats, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { gitFolderOf } from '@germane/git/internal';
import { namesEndpoint } from '@germane/models';
import { isProgram, liesUnder, platform } from '@germane/workspace';
import type { Wiring } from '../container.js';
import { unlessFailed } from '../memory/fingerprint.js';
import type { Environment } from '../options.js';
import type { UserFolders } from './user-folders.js';

/** Texts to compare, each under the name by which a user knows it. */
export type Traits = Readonly<Record<string, string | undefined>>;

/**
 * All that a `SharedEngine` takes from the settings and the environment: where things are stored, how git is run, and how
 * vectors are made. Callers with equal traits can share one. Every other setting and variable is each caller's own.
 */
export function sharedTraitsOf(wiring: Wiring, folders: UserFolders): Traits {
  const { places, configuration, host } = wiring;
  const settings = Object.entries(configuration.settings).filter(([key]) => /^(index|cache)\./.test(key));
  return {
    'the workspace': places.root,
    'the home, settings or data folder': JSON.stringify(folders),
    ...gitTraits(places.root, host.env, folders.home),
    ...Object.fromEntries(settings.map(([key, value]) => [key, JSON.stringify(value)])),
    ...vectorTraits(wiring),
  };
}

/** The name of the first trait that differs. */
export function differenceOf(a: Traits, b: Traits): string | undefined {
  return Object.keys({ ...a, ...b }).find((name) => a[name] !== b[name]);
}

/** Git is given no variable of its own but those that say where its settings and its index are. */
function gitTraits(root: string, env: Environment, home: string): Traits {
  // In a hook, PATH leads to a copy of the same program, and GIT_INDEX_FILE usually to the usual index.
  const program = platform.placesOf('git', env).find((file) => isProgram(file) && !liesUnder(root, file));
  const own = join(env.XDG_CONFIG_HOME || join(home, '.config'), 'git');
  const settingsFiles = [env.GIT_CONFIG_GLOBAL ?? join(home, '.gitconfig'), join(own, 'config'), join(own, 'ignore')];
  return {
    'the git on PATH': program && versionOf(program),
    GIT_INDEX_FILE: resolve(root, env.GIT_INDEX_FILE ?? join(gitFolderOf(root), 'index')),
    ...variablesLike(/^GIT_CONFIG_(?!PARAMETERS$)/, env),
    "git's global configuration": settingsFiles.map(versionOf).join(),
  };
}

function vectorTraits({ configuration: { embedder, settings }, host: { env } }: Wiring): Traits {
  if (!embedder) return {};
  const { model } = embedder;
  const files = isAbsolute(model) ? (unlessFailed(() => readdirSync(model)) ?? []) : [];
  const endpoint = [settings['model.baseUrl'], settings['model.timeout'], env.OPENAI_API_KEY];
  const usesNetwork = namesEndpoint(model) || settings['index.vectorStoreUrl'] !== undefined;
  return {
    'the embedding model': JSON.stringify([embedder, files.map((name) => versionOf(join(model, name)))]),
    'the embedding endpoint': namesEndpoint(model) ? JSON.stringify(endpoint) : undefined,
    // Node and PostgreSQL's driver read these for the whole process.
    ...(usesNetwork && variablesLike(/^(NODE_(EXTRA_CA_CERTS|TLS_|USE_)|SSL_CERT_|PG[A-Z])/, env)),
  };
}

function variablesLike(pattern: RegExp, env: Environment): Traits {
  return Object.fromEntries(Object.entries(env).filter(([name]) => pattern.test(name)));
}

/** Equal for a file and a copy that kept its time. Empty if there is no such file. */
export function versionOf(file: string): string {
  const stats: Stats | undefined = unlessFailed(() => statSync(file, { throwIfNoEntry: false }));
  return stats?.isFile() ? `${stats.size} ${stats.mtimeMs}` : '';
}
