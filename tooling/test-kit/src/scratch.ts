import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type Files, parseFixture } from './fixture.js';

/** A real folder, perhaps a real git repository, that lasts until the test file ends. */
export class Scratch {
  readonly root = scratchFolder();

  static folder(files: string | Files = {}): Scratch {
    return new Scratch().write(files);
  }

  /** A repository on the branch `main`, with the files, if any, as its first commit. */
  static repository(files?: string | Files): Scratch {
    const scratch = new Scratch();
    scratch.git('init', '-q', '-b', 'main');
    if (files) scratch.commit(files, 'Start');
    return scratch;
  }

  path(...parts: string[]): string {
    return join(this.root, ...parts);
  }

  write(files: string | Files): this {
    for (const [path, content] of Object.entries(typeof files === 'string' ? parseFixture(files) : files)) {
      mkdirSync(dirname(this.path(path)), { recursive: true });
      writeFileSync(this.path(path), content);
    }
    return this;
  }

  remove(path: string): this {
    rmSync(this.path(path), { recursive: true });
    return this;
  }

  /** Writes the files, commits everything and returns the commit's id, which is the same on every run. */
  commit(files: string | Files = {}, message = 'Change'): string {
    this.write(files);
    this.git('add', '-A');
    this.git('commit', '-q', '--allow-empty', '-m', message);
    return this.git('rev-parse', 'HEAD').trim();
  }

  git(...args: string[]): string {
    return execFileSync('git', args, { cwd: this.root, encoding: 'utf8', stdio: 'pipe', env: gitEnvironment() });
  }
}

const made: string[] = [];

export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'germane-test-')));
  made.push(folder);
  return folder;
}

export function removeScratchFolders(): void {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

function gitEnvironment(): NodeJS.ProcessEnv {
  const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Test'],
    [`GIT_${role}_EMAIL`, 'test@example.invalid'],
    [`GIT_${role}_DATE`, '2024-01-02T03:04:05Z'],
  ]);
  return { ...process.env, ...Object.fromEntries(identity), GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
}
