import type { Dialect } from '../grammar.js';
import type { Source } from '../source.js';

const NAME_CHARACTER = /[\p{L}\d_]/u;

/**
 * The name before the accessor that precedes an offset; empty where an expression stands there.
 * It reads the text and not the tree, so it serves every language, and macros and broken code too.
 */
export function qualifierOf(offset: number, source: Source, dialect: Dialect): string | undefined {
  const { code } = source;
  const receiverEnd = receiverEndOf(offset, source, dialect);
  if (receiverEnd === undefined) return undefined;
  const end = code.startsWith('::', receiverEnd) ? beforeTypeArguments(receiverEnd, code) : receiverEnd;
  const name = code.slice(nameStartBefore(end, code, dialect.sigils ?? ''), end);
  return /^\d/.test(name) ? '' : name;
}

/** Where the text before the accessor that precedes an offset ends. Undefined if no accessor does. */
export function receiverEndOf(offset: number, source: Source, dialect: Dialect): number | undefined {
  const { code } = source;
  if (rootStartOf(offset, source, dialect) !== undefined) return undefined;
  const accessorEnd = dialect.accessorsAreTight
    ? offset
    : source.skipSpaceBack(code[offset - 1] === '$' ? offset - 1 : offset);
  const accessor = accessorEndingAt(accessorEnd, code, dialect);
  if (!accessor) return undefined;
  const accessorStart = accessorEnd - accessor.length;
  // A range, a spread or a concatenation: `0..n`, `...rest`, `a .. b`.
  if (accessor.startsWith('.') && code[accessorStart - 1] === '.') return undefined;
  const isPath = accessor === '::' || accessor === '\\';
  if (isPath && !/[\p{L}\d_>)]/u.test(code.charAt(accessorStart - 1)) && !source.startsLine(accessorStart))
    return undefined;
  return dialect.accessorsAreTight ? accessorStart : source.skipSpaceBack(accessorStart);
}

/** Where the mark starts that makes the name at an offset start from the outermost namespace, as in `\A` and `::a`. */
export function rootStartOf(offset: number, { code }: Source, { rootMark }: Dialect): number | undefined {
  if (!rootMark || !code.endsWith(rootMark, offset)) return undefined;
  const start = offset - rootMark.length;
  return /[\p{L}\d_>]/u.test(code.charAt(start - 1)) && !code.endsWith('=>', start) ? undefined : start;
}

function accessorEndingAt(end: number, code: string, { accessors }: Dialect): string | undefined {
  const last = code.charCodeAt(end - 1);
  for (const accessor of accessors)
    if (accessor.charCodeAt(accessor.length - 1) === last && code.endsWith(accessor, end)) return accessor;
  return undefined;
}

export function nameStartBefore(end: number, code: string, sigils: string): number {
  let start = end;
  while (start > 0 && isInName(code.charAt(start - 1), sigils)) start--;
  return start;
}

function isInName(character: string, sigils: string): boolean {
  return (character >= 'a' && character <= 'z') || NAME_CHARACTER.test(character) || sigils.includes(character);
}

/** Steps back over the arguments in `vector<T>::` and `Vec::<T>::`. */
function beforeTypeArguments(end: number, code: string): number {
  if (code[end - 1] !== '>') return end;
  const length = /(?:::)?<(?:[^<>]|<[^<>]*>)*>$/.exec(code.slice(Math.max(0, end - 100), end))?.[0].length;
  return end - (length ?? 0);
}
