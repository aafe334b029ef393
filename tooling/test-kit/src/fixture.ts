export type Files = Record<string, string | Uint8Array>;

/** Splits an indented literal into files. Each starts at a line `--- path`. */
export function parseFixture(fixture: string): Record<string, string> {
  const [, ...parts] = dedent(fixture).split(/^--- (.+)\n/m);
  const files: Record<string, string> = {};
  for (let i = 0; i < parts.length; i += 2) files[parts[i] ?? ''] = parts[i + 1] ?? '';
  return files;
}

/** Removes a template literal's first newline and common indentation. The result ends in one newline. */
function dedent(text: string): string {
  const lines = text.replace(/^\n/, '').trimEnd().split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/[^ ]/)));
  return `${lines.map((line) => line.slice(indent)).join('\n')}\n`;
}
