import { createHash } from 'node:crypto';
import { basename, join, resolve } from 'node:path';
import { Folders } from '@germane/core';
import { findRoot } from '@germane/workspace';
import envPaths from 'env-paths';
import type { Environment } from '../options.js';

/** Every path that one engine works with. Nothing is stored inside the workspace. */
export class Places extends Folders {
  readonly directory: string;
  readonly root: string;
  readonly workspaceData: string;
  readonly workspaceCache: string;
  readonly sharedCache: string;
  readonly models: string;
  readonly userSettings: string;
  readonly workspaceSettings: string;
  /** What `setup --remove` needs to restore agents' files. */
  readonly setupData: string;
  /** Held while a settings file is rewritten or a data folder is moved. */
  readonly lock: string;

  constructor(directory: string, env: Environment) {
    super();
    const home = env.GERMANE_HOME && resolve(env.GERMANE_HOME);
    const { cache, config, data } = home
      ? { cache: join(home, 'cache'), config: home, data: join(home, 'data') }
      : envPaths('germane', { suffix: '' });
    this.directory = resolve(directory);
    this.root = findRoot(this.directory);
    const name = basename(this.root)
      .replace(/[^\w.-]/g, '_')
      .slice(0, 40);
    const own = join('workspaces', `${name}-${createHash('sha256').update(this.root).digest('hex').slice(0, 12)}`);
    this.workspaceData = join(data, own);
    this.workspaceCache = join(cache, own);
    this.sharedCache = join(cache, 'shared');
    this.models = join(cache, 'models');
    this.userSettings = join(config, 'settings.json');
    this.workspaceSettings = join(this.root, '.germane.json');
    this.setupData = join(data, 'setup');
    this.lock = join(data, 'lock');
  }

  /** A path as the user gave it, made absolute. */
  absolute(path: string): string {
    return resolve(this.directory, path);
  }
}
