import { matchAt } from './detector.js';
import type { Literal, Place } from './literals.js';
import { isRandom } from './randomness.js';
import type { SecretName } from './secret-names.js';
import { isHarmless } from './values.js';

/** The random values under a name that heads a column: in the first line of a CSV file, or in a Markdown table. */
export function secretsBelow(name: SecretName, { text, before }: Place): Literal[] {
  const isFirstLine = name.start === before.length;
  const header = matchAt(isFirstLine && !before.startsWith('|') ? CSV_HEADER : MARKDOWN_HEADER, text, name.end);
  const delimiter = header && /[,;\t|]/.exec(before + header[0])?.[0];
  if (!delimiter || name.expects === 'long' || /[^\w ",;\t|.-]/.test(before)) return [];
  const column = before.split(delimiter).length - 1;
  const secrets: Literal[] = [];
  let offset = name.end + header[0].length;
  for (let row = rowAt(text, offset); row.includes(delimiter) && !row.includes('---'); row = rowAt(text, offset)) {
    const cells = row.split(delimiter);
    const value = cells[column]?.trim().replace(/^(["`])(.*)\1$/, '$2') ?? '';
    const start = offset + row.indexOf(value, cells.slice(0, column).join(delimiter).length);
    if (isRandom(value) && !isHarmless(value))
      secrets.push({ value, start, end: start + value.length, isQuoted: true });
    offset += row.length;
  }
  return secrets;
}

function rowAt(text: string, offset: number): string {
  return text.slice(offset, text.indexOf('\n', offset) + 1 || text.length);
}

const CSV_HEADER = /"?(?:[,;\t][\w ",;\t.-]{0,500})?\r?\n/y;
const MARKDOWN_HEADER = / *\|.{0,500}\r?\n\|[ :|-]{3,500}\r?\n/y;
