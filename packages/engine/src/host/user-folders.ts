// The service's client uses this file, so it must import nothing else of the engine.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Environment } from '../options.js';

export type UserFolders = Readonly<Record<'home' | 'cache' | 'config' | 'data', string>>;

/** The variables that the engine reads as paths from the working folder. */
const PATH_VARIABLES = ['GERMANE_HOME', 'VIRTUAL_ENV', 'CONDA_PREFIX', 'GOMODCACHE', 'CARGO_HOME'];

export function userFoldersOf(env: Environment): UserFolders {
  const own = env.GERMANE_HOME && resolve(env.GERMANE_HOME);
  const { cache, config, data } = own
    ? { cache: join(own, 'cache'), config: own, data: join(own, 'data') }
    : envPaths('germane', { suffix: '' });
  return { home: homedir(), cache, config, data };
}

/** One workspace's part of the cache or data folder. */
export function workspaceFolderIn(folder: string, root: string): string {
  const name = basename(root)
    .replace(/[^\w.-]/g, '_')
    .slice(0, 40);
  return join(folder, 'workspaces', `${name}-${createHash('sha256').update(root).digest('hex').slice(0, 12)}`);
}

/** The same environment, for an engine in a process that has another working folder. */
export function withAbsolutePaths(env: Environment): Environment {
  const changed = { ...env };
  for (const name of PATH_VARIABLES) if (env[name] && !isAbsolute(env[name])) changed[name] = resolve(env[name]);
  const embedder = env.GERMANE_EMBEDDER?.trim();
  return embedder ? { ...changed, GERMANE_EMBEDDER: resolveModelName(embedder, '.') } : changed;
}

/** Makes a model folder's path absolute. A hub id is never looked for on disk, so a repository's folder cannot replace that model. */
export function resolveModelName(model: string, base: string): string {
  const isId = model === 'none' || /^\w[\w.-]*\/[\w.@-]+$/.test(model);
  return !isId && (model.startsWith('.') || existsSync(resolve(base, model))) ? resolve(base, model) : model;
}
