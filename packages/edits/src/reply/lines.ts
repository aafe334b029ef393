export function isBlank(line: string): boolean {
  return line.trim() === '';
}

export function indentOf(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}

/** Takes off the indentation that a Markdown list gave a whole block. */
export function outdented(line: string, margin: number): string {
  return line.slice(Math.min(margin, indentOf(line).length));
}

export interface Fence {
  readonly marks: string;
  /** What follows the marks, such as a language. */
  readonly info: string;
}

export function fenceOf(line: string): Fence | undefined {
  const [, marks, info = ''] = /^(?:(?:[-*]|\d+[.)]) +)?(`{3,}(?!`)|~{3,}(?!~))([^`]*)$/.exec(line.trim()) ?? [];
  return marks ? { marks, info: info.trim() } : undefined;
}

/** Files in which fences, underlines and ellipses are ordinary text. */
export function isProse(path: string): boolean {
  return /\.(?:mdx?|markdown|rst|txt|adoc)$|(?:^|\/)(?:README|CHANGE(?:S|LOG)|NEWS)$/i.test(path);
}

/** How many blank lines there are at the start and at the end. */
export function blankEdges(lines: readonly string[]): [number, number] {
  const hasText = (line: string): boolean => !isBlank(line);
  return [Math.max(0, lines.findIndex(hasText)), lines.length - 1 - lines.findLastIndex(hasText)];
}
