import { isDeepStrictEqual } from 'node:util';
import { parse, stringify, TomlError } from 'smol-toml';
import { launcherIn } from '../launcher.js';
import { valueAt, withoutValue, withValue } from './json-text.js';
import { type Found, type Launcher, type Part, UnusableFile } from './part.js';

/** A client's way of describing a server that a launcher starts. */
export type ServerEntry = (launcher: Launcher) => object;

export const SERVE: readonly string[] = ['mcp', '--text'];

/** Our table with the blank line before it. Its two keys may have been reformatted. */
const TOML_TABLE =
  /(?:(?<=\n)\r?\n)?^\[mcp_servers\.germane\](?:\s*(?:command\s*=\s*(?:"(?:[^"\\]|\\.)*"|'[^']*')|args\s*=\s*\[(?:"(?:[^"\\]|\\.)*"|[^"#\]])*\])){2}(?:[ \t]*\r?\n)?/m;

export function commandAndArgs([command, ...args]: Launcher, ...options: readonly string[]): object {
  return { command, args: [...args, ...options, ...SERVE] };
}

/** The server as `germane` in the object under `key`. */
export function jsonServer(file: string, key: string, entryOf: ServerEntry): Part {
  const path = [key, 'germane'];
  const find = (text: string): Found | undefined => examine(valueAt(text, path), entryOf);
  return {
    kind: 'server',
    file,
    find,
    add: (text, launcher) => withValue(text, path, entryOf(launcher)),
    remove(text) {
      if (!find(text)?.isOurs) return text;
      const rest = withoutValue(text, path);
      // opencode adds this key to each file that it reads.
      return withoutValue(rest, ['$schema']) === '' ? '' : rest;
    },
    preview: (launcher) => `${path.join('.')}: ${JSON.stringify(entryOf(launcher))}`,
  };
}

/** The server as the table `mcp_servers.germane`. No TOML library keeps comments, so the text is edited, then parsed to be sure. */
export function tomlServer(file: string): Part {
  const find = (text: string): Found | undefined => examine(serversIn(text).germane, commandAndArgs);
  const tableOf = (launcher: Launcher): string =>
    `[mcp_servers.germane]\n${stringify(commandAndArgs(launcher)).trim()}`;
  return {
    kind: 'server',
    file,
    find,
    add(text, launcher) {
      const gap = text === '' ? '' : text.endsWith('\n') ? '\n' : '\n\n';
      const added = text + `${gap}${tableOf(launcher)}\n`.replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n');
      serversIn(added, 'defines mcp_servers in a form that no table can be added to');
      return added;
    },
    remove(text) {
      if (!find(text)?.isOurs) return text;
      const rest = text.replace(TOML_TABLE, '');
      if (find(rest)) throw new UnusableFile('has mcp_servers.germane in a form that must be edited by hand');
      return rest;
    },
    preview: tableOf,
  };
}

/** An entry is ours if it is just what `setup` would write for its launcher. */
function examine(entry: unknown, entryOf: ServerEntry): Found | undefined {
  if (entry === undefined) return undefined;
  const { command, args } = Object(entry);
  const launcher = launcherIn([command, args].flat().map(String));
  return { launcher, isOurs: launcher !== undefined && isDeepStrictEqual({ ...entry }, entryOf(launcher)) };
}

function serversIn(text: string, complaint?: string): { readonly germane?: unknown } {
  try {
    return Object(parse(text, { integersAsBigInt: 'asNeeded' }).mcp_servers);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new UnusableFile(complaint ?? `is not valid TOML on line ${error.line}`);
  }
}
