const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };

/** Undoes git's quoting, in which `"\303\251"` is `é`. A path without quotes stays as it is. */
export function unquotePath(path: string): string {
  if (!/^".*"$/s.test(path)) return path;
  return path.slice(1, -1).replace(/(?:\\[0-7]{3})+|\\(.)/g, (octets, letter?: string) => {
    if (letter) return ESCAPES[letter] ?? letter;
    const bytes = octets.split('\\').slice(1);
    return Buffer.from(bytes.map((octal) => Number.parseInt(octal, 8))).toString();
  });
}

export function quotePath(path: string): string {
  return `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
}
