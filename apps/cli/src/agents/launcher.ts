import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { isProgram, platform } from '@germane/workspace';
import type { Launcher } from './parts/part.js';

/** npm installs a `.cmd` file on Windows, which only a shell can start. */
const BY_NAME: Launcher = platform.isWindows ? ['cmd', '/c', 'germane'] : ['germane'];

/** By name if it is on the PATH, which suits a whole team, and otherwise this Node with this script. */
export function launcherFor(env: NodeJS.ProcessEnv, script: string): Launcher {
  return isOnPath('germane', env) ? BY_NAME : [process.execPath, script];
}

/** The launcher at the start of a command line, if it is of a form that `setup` writes. */
export function launcherIn(words: readonly string[]): Launcher | undefined {
  const [program = '', script = '', third] = words;
  if (program === 'germane') return [program];
  if (program === 'cmd' && script === '/c' && third === 'germane') return words.slice(0, 3);
  return isAbsolute(program) && /[\\/]germane\.js$/.test(script) ? [program, script] : undefined;
}

export function canStart(launcher: Launcher, env: NodeJS.ProcessEnv): boolean {
  return launcher.at(-1) === 'germane' ? isOnPath('germane', env) : launcher.every((file) => existsSync(file));
}

/** The folders that `npx` and `npm run` add do not count, since an agent will not have them. */
export function isOnPath(program: string, env: NodeJS.ProcessEnv): boolean {
  const names = platform.isWindows ? [`${program}.cmd`, `${program}.exe`] : [program];
  return platform
    .programFolders(env)
    .filter((folder) => !/node_modules[\\/]\.bin$/.test(folder))
    .some((folder) => names.some((name) => isProgram(join(folder, name))));
}

export function toShell(words: readonly string[]): string {
  const quoted = (word: string): string => (platform.isWindows ? `"${word}"` : `'${word.replaceAll("'", `'"'"'`)}'`);
  return words.map((word) => (/^[\w./-]+$/.test(word) ? word : quoted(word))).join(' ');
}

/** The reverse of `toShell`. */
export function fromShell(line: string): string[] {
  const words = line.match(/(?:'[^']*'|"[^"]*"|[^\s'"])+/g) ?? [];
  return words.map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2'));
}
