import { isBlank } from '../reply/lines.js';
import { align } from './align.js';
import { type Line, lineOf } from './draft.js';
import type { Match } from './locate.js';
import type { Reading } from './readings.js';

/** The lines that take the place of `matched`. Those that stay are the same objects. */
export function replacement(
  matched: readonly Line[],
  reading: Reading,
  { reindent, around }: Match,
): Line[] | undefined {
  const rows = around
    ? align(
        matched.map(({ text }) => text),
        (around[0] + reading.replace.join('\n') + around[1]).split('\n'),
      )
    : (reading.rows ?? align(reading.search, reading.replace));
  const isPadded = !around && isAllPadded(reading.search, matched);
  const lines: Line[] = [];
  let next = 0;
  for (const row of rows) {
    const own = row.mark === '+' ? undefined : matched[next++];
    if (own && row.mark === ' ') lines.push(own);
    if (row.mark !== '+') continue;
    const given = isPadded ? row.text.trimEnd() : row.text;
    const text = reindent ? reindent(given) : given;
    if (text === undefined) return undefined;
    lines.push(lineOf(text));
  }
  return lines;
}

/** Lines that are copied from a terminal may be padded with spaces. If all the old lines are, so are the new ones. */
function isAllPadded(search: readonly string[], matched: readonly Line[]): boolean {
  const isPadded = (line = ''): boolean => line !== line.trimEnd();
  return (
    !search.every(isBlank) &&
    search.every((line, i) => isBlank(line) || (isPadded(line) && !isPadded(matched[i]?.text)))
  );
}
