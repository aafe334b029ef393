import { join, resolve } from 'node:path';
import { Folders } from '@germane/core';
import { findRoot } from '@germane/workspace';
import type { Environment } from '../options.js';
import { userFoldersOf, workspaceFolderIn } from './user-folders.js';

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
    const { cache, config, data } = userFoldersOf(env);
    this.directory = resolve(directory);
    this.root = findRoot(this.directory);
    this.workspaceData = workspaceFolderIn(data, this.root);
    this.workspaceCache = workspaceFolderIn(cache, this.root);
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
