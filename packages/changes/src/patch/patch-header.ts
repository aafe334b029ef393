import type { FileDiff } from '@germane/core';
import { unquotePath } from './quoting.js';

/** What happened to a file, without its text. */
export type ChangedPath = Omit<FileDiff, 'hunks' | 'masks'>;

/** What the lines before a file's hunks say. Names are as written, with their quotes and prefixes. */
export interface PatchHeader {
  /** The rest of the line `diff --git`. */
  names?: string;
  minus?: string;
  plus?: string;
  from?: string;
  to?: string;
  oldMode?: string;
  newMode?: string;
  change?: ChangedPath['change'];
  binary?: boolean;
}

/** Notes one of git's extended header lines, and says whether the line was one. */
export function noteExtendedHeader(header: PatchHeader, line: string): boolean {
  const [, key, value = ''] = EXTENDED.exec(line) ?? [];
  if (key === 'old mode') header.oldMode = value.trim();
  if (key === 'new mode') header.newMode = value.trim();
  if (key === 'new file mode') header.change = 'added';
  if (key === 'deleted file mode') header.change = 'deleted';
  if (key?.endsWith(' from')) header.from = unquotePath(value);
  if (key?.endsWith(' to'))
    Object.assign(header, { to: unquotePath(value), change: key === 'copy to' ? 'copied' : 'renamed' });
  if (key === 'Binary files' || key === 'GIT binary') header.binary = true;
  return key !== undefined;
}

const EXTENDED =
  /^((?:old|new|new file|deleted file) mode|(?:rename|copy) (?:from|to)|(?:dis)?similarity index|index|Binary files|GIT binary) (.*)/;

/** The change, and every name that the patch gives the file. */
export function interpretHeader(header: PatchHeader): { file: ChangedPath; names: string[] } {
  const { from, to, oldMode, newMode } = header;
  const [before, after] = from && to ? [from, to] : withoutPrefixes(...writtenNames(header));
  const change = header.change ?? (isAbsent(header.minus) ? 'added' : isAbsent(header.plus) ? 'deleted' : 'modified');
  const file = {
    path: change === 'deleted' ? before : after,
    change,
    ...(from && { oldPath: from }),
    ...(oldMode && newMode && { modes: { before: oldMode, after: newMode } }),
  };
  return { file, names: [after, before] };
}

/** `diff -N` dates an absent file at the epoch, in local time. */
function isAbsent(side = ''): boolean {
  return /^\/dev\/null(?:\s|$)|\t(?:1970-01-01|1969-12-31) \d\d:\d\d:00/.test(side);
}

function writtenNames({ names, minus, plus }: PatchHeader): [string, string] {
  const [before, after] = [nameOf(minus), nameOf(plus)];
  if (before && after) return [before, after];
  if (names) return splitNames(names.trimEnd());
  const only = (before ?? after ?? '').replace(/^[ab]\//, '');
  return [only, only];
}

/** A date follows the name after a tab, or after the spaces that a terminal made of it. */
function nameOf(side: string | undefined): string | undefined {
  const written = side?.replace(/\t.*|(?<! ) +\d{4}-\d\d-\d\d \d\d:\d\d.*/, '').trimEnd();
  if (!written || written === '/dev/null') return undefined;
  return written.startsWith('"') ? unquotePath(written) : written.replaceAll('\\', '/');
}

/** Names may hold spaces, but without a rename both have the same number, so the middle space separates them. */
function splitNames(names: string): [string, string] {
  const words = names.split(' ');
  const half = Math.ceil(words.length / 2);
  return [unquotePath(words.slice(0, half).join(' ')), unquotePath(words.slice(half).join(' '))];
}

/** Drops first folders that differ, such as `a/` and `b/`, which only mark the two sides. */
function withoutPrefixes(before: string, after: string): [string, string] {
  const [, oldPrefix, oldRest = ''] = /^([^/]+)\/(.+)/s.exec(before) ?? [];
  const [, newPrefix, newRest = ''] = /^([^/]+)\/(.+)/s.exec(after) ?? [];
  const arePrefixes = oldPrefix !== newPrefix && (oldRest === newRest || (oldPrefix === 'a' && newPrefix === 'b'));
  return arePrefixes && newPrefix !== '..' ? [oldRest, newRest] : [before, after];
}
