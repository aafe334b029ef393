interface Position {
  readonly line: number;
  readonly character: number;
}

/**
 * A selection as the lines of a target. A bare cursor gives one line, which the engine takes for the symbol there. A
 * selection that ends at the start of a line does not include that line.
 */
export function selectedLines(
  { start, end }: { readonly start: Position; readonly end: Position },
  text: string,
): string {
  // An editor shows an empty line after the last line break, which the file does not have.
  const lastLine = text.replace(/\r?\n$/, '').split('\n').length;
  const first = Math.min(start.line + 1, lastLine);
  if (start.line === end.line && start.character === end.character) return `${first}`;
  return `${first}-${Math.max(first, Math.min(end.character === 0 ? end.line : end.line + 1, lastLine))}`;
}
