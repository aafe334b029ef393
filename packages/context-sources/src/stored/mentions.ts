import { createHash } from 'node:crypto';
import { linesIn, qualifiedName, uniqueBy } from '@germane/core';
import type { Mention } from '@germane/memory';
import type { CodeReader } from '../code-reader.js';
import { STORED } from '../weights.js';

type Place = Omit<Mention, 'fingerprint'>;

const MAX_MENTIONS = 40;
const MAX_CHANGES_NAMED = 4;
/** A file name, a call, a name in backticks, or one in camelCase or snake_case. */
const LIKE_CODE = /\w\.[A-Za-z]|\w\(|`|[a-z][A-Z]|\w_\w/;

/** Whether a text is worth bringing the index up to date for. */
export function mayMentionCode(text: string): boolean {
  return LIKE_CODE.test(text);
}

/** The files and definitions that a text names, as they are now. */
export function mentionsIn(text: string, code: CodeReader): Mention[] {
  const files = code.locationsIn(text).map(({ file }) => ({ path: file.path, symbol: undefined }));
  const symbols = [...code.symbolsMentioned(text)]
    .filter(([, certainty]) => certainty >= STORED.minCertaintyOfMention)
    .map(([symbol]) => ({ path: symbol.file.path, symbol: qualifiedName(symbol) }));
  return uniqueBy([...files, ...symbols], keyOf)
    .slice(0, MAX_MENTIONS)
    .map((place) => ({ ...place, fingerprint: fingerprintOf(place, code) ?? '' }));
}

/** What has become of the code that a turn spoke of, for its note. Empty if nothing has changed. */
export function changesSince(mentions: readonly Mention[], code: CodeReader): string {
  const changed = mentions.filter((mention) => fingerprintOf(mention, code) !== mention.fingerprint);
  const mostSpecific = changed.filter(
    ({ path, symbol }) => symbol || !changed.some((other) => other.symbol && other.path === path),
  );
  const changes = uniqueBy(mostSpecific, keyOf).map((mention) => {
    const name = mention.symbol ? `${mention.symbol} in ${mention.path}` : mention.path;
    return `${name} has ${fingerprintOf(mention, code) ? 'changed' : 'been removed or renamed'} since`;
  });
  const more = changes.length > MAX_CHANGES_NAMED ? ', and more' : '';
  return changes.length > 0 ? `; may be out of date: ${changes.slice(0, MAX_CHANGES_NAMED).join(', ')}${more}` : '';
}

/** A hash of a file, or of one definition's lines, which an edit elsewhere in its file does not change. */
function fingerprintOf({ path, symbol }: Place, code: CodeReader): string | undefined {
  if (!code.file(path)) return undefined;
  const definitions = symbol && code.syntax(path).definitions.filter((other) => qualifiedName(other) === symbol);
  const lines = definitions ? definitions.flatMap((range) => linesIn(code.lines(path), range)) : code.lines(path);
  return symbol && lines.length === 0
    ? undefined
    : createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 16);
}

function keyOf({ path, symbol }: Place): string {
  return `${path}\0${symbol}`;
}
