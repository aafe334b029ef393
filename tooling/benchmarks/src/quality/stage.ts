import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Folders, memoize, splitLines } from '@germane/core';
import { Engine, type EngineOptions } from '@germane/engine';
import { ContainerModule } from 'inversify';
import type { Case, EditCase, ReviewCase } from './cases.js';

const MAX_INSTRUCTION_LENGTH = 600;

export interface Locations {
  /** Holds a clone of each repository, in a folder named `owner+name`. Missing ones are cloned. */
  readonly clones: string;
  readonly scratch: string;
}

/**
 * A case's own work tree and index. Both are kept, so that a second run does nothing but ask. No ref in the tree leads
 * to later history.
 */
export class Stage {
  readonly tree: string;
  readonly cache: string;
  private readonly folder: string;

  constructor(
    readonly scenario: Case,
    private readonly locations: Locations,
  ) {
    const variation = isAppliedReview(scenario) ? scenario.commit.slice(0, 10) : scenario.root;
    const name = [scenario.repo, baseOf(scenario).slice(0, 10), variation].join('+').replaceAll('/', '+');
    this.folder = resolve(locations.scratch, 'stages', name);
    this.tree = join(this.folder, 'tree');
    this.cache = join(this.folder, 'cache');
  }

  /** Starting from the index of a nearby commit saves most of the work of indexing. */
  prepare(nearby?: Stage): void {
    const ready = join(this.folder, 'ready');
    if (existsSync(ready)) return;
    rmSync(this.folder, { recursive: true, force: true });
    mkdirSync(this.tree, { recursive: true });
    this.git('init', '-q');
    writeFileSync(join(this.tree, '.git/objects/info/alternates'), `${objectsOf(this.scenario, this.locations)}\n`);
    this.checkOut();
    if (nearby?.scenario.repo === this.scenario.repo && existsSync(nearby.cache))
      cpSync(nearby.cache, this.cache, { recursive: true });
    writeFileSync(ready, '');
  }

  /** An engine with default settings, apart from those given. */
  open(embedder?: string, { modules = [], ...options }: Partial<EngineOptions> = {}): Promise<Engine> {
    const home = resolve(this.locations.scratch, 'home');
    const folders = {
      root: this.tree,
      workspaceData: join(this.cache, 'data'),
      workspaceCache: this.cache,
      sharedCache: join(home, 'cache/shared'),
      models: join(home, 'cache/models'),
    };
    const ownFolders = new ContainerModule(({ rebind }) => void rebind(Folders).toConstantValue(folders));
    const env = { ...process.env, GERMANE_HOME: home, GERMANE_EMBEDDER: embedder };
    return Engine.open({ ...options, directory: this.tree, env, modules: [ownFolders, ...modules] });
  }

  readonly lines = memoize((path: string): string[] => splitLines(readFileSync(join(this.tree, path), 'utf8')));

  instruction({ commit, instruction }: EditCase): string {
    const message = instruction ?? this.git('log', '-1', '--format=%B', commit);
    return message
      .replace(/^\S+-by:.*$/gim, '')
      .trim()
      .slice(0, MAX_INSTRUCTION_LENGTH);
  }

  git(...args: string[]): string {
    return git(this.tree, ...args);
  }

  private checkOut(): void {
    const { scenario } = this;
    if (scenario.root) this.git('read-tree', '--reset', '-u', `${scenario.commit}:${scenario.root}`);
    else this.git('-c', 'core.logAllRefUpdates=false', 'checkout', '-q', '--detach', baseOf(scenario));
    if (isAppliedReview(scenario)) {
      this.git('restore', '--source', scenario.commit, '--staged', '--worktree', '--', '.', `:!${scenario.withheld}`);
    }
  }
}

/** Prepares each case's stage as it is reached. They come by repository and date, so each is like the one before. */
export function* preparedStages(cases: readonly Case[], locations: Locations): Generator<Stage> {
  const dateIn = memoize((objects: string) =>
    memoize((commit: string) => git(join(objects, '..'), 'log', '-1', '--format=%cs', commit)),
  );
  const order = (scenario: Case): string => scenario.repo + dateIn(objectsOf(scenario, locations))(scenario.commit);
  let previous: Stage | undefined;
  for (const scenario of cases.toSorted((a, b) => order(a).localeCompare(order(b)))) {
    const stage = new Stage(scenario, locations);
    stage.prepare(previous);
    yield stage;
    previous = stage;
  }
}

function isAppliedReview(scenario: Case): scenario is ReviewCase {
  return scenario.task === 'review' && scenario.patch === undefined;
}

/** The commit that is checked out. */
function baseOf(scenario: Case): string {
  return 'base' in scenario ? scenario.base : scenario.commit;
}

function objectsOf({ repo }: Case, { clones }: Locations): string {
  const clone = resolve(clones, repo.replace('/', '+'));
  if (!existsSync(clone))
    execFileSync('git', ['clone', '--bare', `https://github.com/${repo}.git`, clone], { stdio: ['ignore', 2, 2] });
  const objects = ['objects', '.git/objects'].map((tail) => join(clone, tail)).find(existsSync);
  if (!objects) throw new Error(`${clone} is not a git clone.`);
  return objects;
}

export function git(directory: string, ...args: string[]): string {
  return execFileSync('git', ['-C', directory, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 29,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
}
