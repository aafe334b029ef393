import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { devNull } from 'node:os';
import { join, resolve } from 'node:path';

/** Two releases of a published package. */
export interface PinnedPackage {
  readonly registry: keyof typeof DOWNLOADERS;
  readonly name: string;
  /** The earlier first. */
  readonly versions: readonly [string, string];
  /** Git pathspecs for the files to take from each release. */
  readonly files: readonly string[];
  /** The id of the later release's commit, which is a checksum of the files of both. */
  readonly commit: string;
}

/** Each unpacks a release with the registry's own client, as the user has configured it, and returns its folder. */
const DOWNLOADERS = {
  npm(name: string, version: string, folder: string): string {
    run(folder, 'tar', '-xzf', run(folder, 'npm', 'pack', '--silent', `${name}@${version}`));
    return join(folder, 'package');
  },
  go(name: string, version: string, folder: string): string {
    return JSON.parse(run(folder, 'go', 'mod', 'download', '-json', `${name}@${version}`)).Dir;
  },
  pypi(name: string, version: string, folder: string): string {
    const flags = ['--no-deps', '--no-compile', '--only-binary=:all:', '--platform=any', '--target=.'];
    run(folder, 'python3', '-m', 'pip', 'install', ...flags, `${name}==${version}`);
    return folder;
  },
};

/** With these, a commit's id depends on its files and its parent alone. */
const FIXED_GIT = {
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_DATE: '2000-01-01T00:00Z',
  GIT_COMMITTER_DATE: '2000-01-01T00:00Z',
};
const GIT_SETTINGS = ['-c', 'user.name=release', '-c', 'user.email=', '-c', 'core.fileMode=false'];

/** Makes a bare repository with a commit for each release, unless it exists already. No code of the package is run. */
export function importReleases({ registry, name, versions, files, commit }: PinnedPackage, clone: string): void {
  if (existsSync(clone)) return;
  mkdirSync(resolve(clone, '..'), { recursive: true });
  const scratch = mkdtempSync(`${clone}.`);
  const git = (folder: string, ...args: string[]): string =>
    run(folder, 'git', ...GIT_SETTINGS, `--git-dir=${join(scratch, 'git')}`, '--work-tree=.', ...args);
  try {
    run(scratch, 'git', 'init', '-q', '--bare', 'git');
    for (const version of versions) {
      const folder = DOWNLOADERS[registry](name, version, mkdtempSync(join(scratch, 'release-')));
      git(folder, 'read-tree', '--empty');
      git(folder, 'add', '--force', '--', ...files);
      git(folder, 'commit', '-q', '-m', 'Release');
    }
    const actual = git(scratch, 'rev-parse', 'HEAD');
    if (actual !== commit) throw new Error(`The releases of ${name} have the checksum ${actual}, not ${commit}.`);
    renameSync(join(scratch, 'git'), clone);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function run(cwd: string, program: string, ...args: string[]): string {
  const env = program === 'git' ? { ...process.env, ...FIXED_GIT } : process.env;
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}
