import { dialectOf } from '../secrets/dialect.js';
import { maskAs } from '../secrets/mask.js';
import { hasStub, stubLongLines } from './bulk.js';

const MASK = /(\[REDACTED:[a-z0-9-]+\])/;
/** A shorter value would match inside ordinary words. */
const MIN_VALUE_LENGTH = 4;

/** Whether a text holds a mask or a stub, which stand for text that the gate kept back. */
export function hasGateMarks(text: string): boolean {
  return MASK.test(text) || hasStub(text);
}

export interface GatedLines {
  readonly plain: readonly string[];
  readonly gated: readonly string[];
}

/**
 * The gate for a text that a tool made from some files. A password is known by what stands beside it, which a compiler's
 * message leaves out, so the values that were masked in those files are masked wherever they appear.
 * Give the `path` of a text that is a version of that file, or it is taken for code.
 */
export async function gateEcho(text: string, sources: readonly GatedLines[], path?: string): Promise<string> {
  const dialect = path === undefined ? 'code' : dialectOf(path);
  const hidden = sources.flatMap(({ plain, gated }) => gated.flatMap((line, i) => hiddenIn(plain[i] ?? '', line)));
  return hidden
    .filter(([value]) => value.length >= MIN_VALUE_LENGTH)
    .sort(([a], [b]) => b.length - a.length)
    .reduce(
      (masked, [value, mask]) => masked.replaceAll(value, mask),
      (await maskAs(dialect, stubLongLines(text))).text,
    );
}

function hiddenIn(plain: string, gated: string): [value: string, mask: string][] {
  if (plain === gated || !MASK.test(gated)) return [];
  const parts = gated.split(MASK);
  const pattern = parts.map((part, i) => (i % 2 === 1 ? '(.*?)' : part.replace(/[^\w\s]/g, '\\$&'))).join('');
  const [, ...values] = new RegExp(`^${pattern}$`, 's').exec(plain) ?? [];
  return values.map((value, i) => [value, parts[2 * i + 1] ?? '']);
}
