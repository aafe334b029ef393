import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { gitFolderOf } from './git-files.js';
import type { Command } from './system/command.js';
import { resolveLinks } from './system/links.js';
import { platform } from './system/platform.js';
import { isProgram, liesUnder } from './system/programs.js';

export interface GitOptions {
  readonly folder: string;
  /** Overrides git's configuration. */
  readonly config?: readonly (readonly [key: string, value: string])[];
  readonly env?: NodeJS.ProcessEnv;
}

/** A git command that runs no configured program, takes no lock, uses no network and ignores parent repositories. */
export function gitCommand(root: string, args: readonly string[], options: GitOptions): Command {
  const { folder } = options;
  return {
    program: programFor(root),
    args: ['-C', folder, '--work-tree=.', '--no-pager', ...args],
    // Windows looks for libraries in the working folder.
    cwd: dirname(process.execPath),
    env: { ...inherited(folder), ...READ_ONLY, ...overrides(options), GIT_CEILING_DIRECTORIES: dirname(folder) },
  };
}

/** `npm run` and direnv put a repository's own folders on PATH, where it may have planted a `git`. */
function programFor(root: string): string {
  const isProject = !platform.holds(root, resolveLinks(homedir()));
  const isPlanted = (file: string): boolean => isProject && liesUnder(root, file);
  const program = platform.placesOf('git', process.env).find((file) => isProgram(file) && !isPlanted(file));
  if (program) return program;
  throw Object.assign(new Error('git is not on PATH'), { code: 'ENOENT' });
}

const READ_ONLY = {
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_LAZY_FETCH: '1',
  // Stops the lazy fetch of a git that does not know the variable above.
  GIT_ALLOW_PROTOCOL: 'none',
  GIT_TERMINAL_PROMPT: '0',
  LC_ALL: 'C',
};

const CONFIG = [
  ['core.fsmonitor', ''],
  ['core.safecrlf', 'false'],
] as const;

/** The variables that say where git and the user's configuration are. The others redirect git or change its output. */
const INHERITED_VARIABLES = /^GIT_(CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\d+|VALUE_\d+)|EXEC_PATH)$/;

function inherited(folder: string): NodeJS.ProcessEnv {
  // A pre-commit hook is told of a temporary index, which holds what is about to be committed.
  const isOwnIndex = (name: string, value = ''): boolean =>
    name === 'GIT_INDEX_FILE' && platform.holds(gitFolderOf(folder), resolve(folder, value));
  return Object.fromEntries(
    Object.entries(process.env).filter(
      ([name, value]) => !name.startsWith('GIT_') || INHERITED_VARIABLES.test(name) || isOwnIndex(name, value),
    ),
  );
}

/** Quotes settings as git does for its own children. Unlike `-c`, this form takes a key that holds `=`. */
function overrides({ config = [], env }: GitOptions): NodeJS.ProcessEnv {
  const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  const settings = [...CONFIG, ...config].map(([key, value]) =>
    key.includes('=') ? `${quote(key)}=${quote(value)}` : quote(`${key}=${value}`),
  );
  return { ...env, GIT_CONFIG_PARAMETERS: settings.join(' ') };
}
