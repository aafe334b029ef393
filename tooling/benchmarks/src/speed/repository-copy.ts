import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Engine, type EngineOptions } from '@germane/engine';
import { PEER_ENV } from './peer.js';
import { type Sample, samplesOf } from './samples.js';

export interface Plan {
  /** How many times each program indexes from cold. */
  readonly runs: number;
  /** How many requests of each kind a resident engine gets. */
  readonly requests: number;
  /** CodeGraph's program. */
  readonly peer?: string;
  /** The `germane.js` of another build, whose commands are timed too. */
  readonly other?: string;
  readonly vectors: boolean;
}

/** Germane hashes a file again while it is younger than this, since a coarse clock could hide a change. */
const SETTLE_MS = 2100;

/** One repository under test: a clone for each program, and a cache. The original is only read. */
export class RepositoryCopy {
  readonly root: string;
  readonly peerRoot: string;
  readonly cache: string;
  readonly env: NodeJS.ProcessEnv;
  readonly title: string;
  /** The last of the first parents, newest first. */
  readonly commits: readonly string[];
  readonly samples: readonly Sample[];

  private constructor(
    repository: string,
    readonly folder: string,
    readonly plan: Plan,
  ) {
    this.root = join(folder, 'germane');
    this.peerRoot = join(folder, 'peer');
    this.cache = join(folder, 'home', 'cache');
    const own = { GERMANE_HOME: join(folder, 'home'), GERMANE_EMBEDDER: plan.vectors ? undefined : 'none' };
    this.env = { ...process.env, ...PEER_ENV, ...own, GERMANE_SERVICE: 'manual', HOME: folder };
    mkdirSync(folder, { recursive: true });
    for (const clone of plan.peer ? [this.root, this.peerRoot] : [this.root])
      execFileSync('git', ['clone', '--quiet', repository, clone], { stdio: 'pipe' });
    const paths = this.git('ls-files', '-z').split('\0').slice(0, -1);
    this.commits = this.git('rev-list', '--first-parent', '--max-count=200', 'HEAD').trim().split('\n');
    this.title = `${basename(repository)} at ${this.commits[0]?.slice(0, 8)}, ${paths.length.toLocaleString('en')} files`;
    this.samples = samplesOf(this.root, paths, plan.requests + 1);
  }

  static async prepare(repository: string, folder: string, plan: Plan): Promise<RepositoryCopy> {
    const copy = new RepositoryCopy(repository, folder, plan);
    await copy.settle();
    return copy;
  }

  git(...args: string[]): string {
    return execFileSync('git', args, { cwd: this.root, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 });
  }

  /** Deletes the first line that a sample selects, for as long as the work takes. */
  async withEdit<T>({ path, line }: Sample, work: () => T | Promise<T>): Promise<T> {
    const file = join(this.root, path);
    const text = readFileSync(file, 'utf8');
    const edited = text.split('\n').toSpliced(line - 1, 1);
    writeFileSync(file, edited.join('\n'));
    try {
      return await work();
    } finally {
      writeFileSync(file, text);
    }
  }

  settle(): Promise<void> {
    return setTimeout(SETTLE_MS);
  }

  /** A downloaded model stays. */
  emptyCache(): void {
    for (const name of ['workspaces', 'shared']) rmSync(join(this.cache, name), { recursive: true, force: true });
  }

  async withEngine<T>(work: (engine: Engine) => Promise<T>, options?: Partial<EngineOptions>): Promise<T> {
    const settings = { 'context.includeLanguageServer': false };
    const engine = await Engine.open({ directory: this.root, env: this.env, resident: true, settings, ...options });
    try {
      return await work(engine);
    } finally {
      await engine.dispose();
    }
  }
}
